// Zips what a folder holds, with no folder around it: node scripts/zip.js FOLDER ZIP
import { readFileSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { zipSync } from "fflate";
import { filesIn } from "./files.js";

const [folder, zip] = process.argv.slice(2);
const files = filesIn(folder).map((file) => [relative(folder, file), readFileSync(file)]);
writeFileSync(zip, zipSync(Object.fromEntries(files), { level: 9 }));
