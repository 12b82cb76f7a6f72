// Zips what a folder holds, with no folder around it: node scripts/zip.js FOLDER ZIP
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";

const [folder, zip] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true }).filter((name) =>
  statSync(`${folder}/${name}`).isFile(),
);
const files = names.map((name) => [name, readFileSync(`${folder}/${name}`)]);
writeFileSync(zip, zipSync(Object.fromEntries(files), { level: 9 }));
