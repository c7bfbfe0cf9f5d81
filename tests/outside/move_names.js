// @ts-check
// Prints the moves of a GLB by the names that fieldwalk knows them by, one a line.
const bytes = require('node:fs').readFileSync(process.argv[2]);
const { animations } = JSON.parse(bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12)));
for (const { name } of animations) console.log(name.replace(/-loop$/, ''));
