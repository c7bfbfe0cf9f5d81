// Fails if the Khronos validator has an error or a warning for any of the files named.
const { readFileSync } = require('node:fs');
const { basename } = require('node:path');
const { validateBytes } = require('gltf-validator');

async function main() {
    for (const path of process.argv.slice(2)) {
        const { issues } = await validateBytes(new Uint8Array(readFileSync(path)));
        console.log(`validator: ${basename(path)}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
        for (const message of issues.messages) console.log(`  ${message.pointer}: ${message.message}`);
        if (issues.numErrors + issues.numWarnings > 0) process.exitCode = 1;
    }
}

main();
