import { init, run } from "tickplot";

await init();
document.querySelector("output")!.textContent = run("diep/speed").runs[0].answers[0].text;
