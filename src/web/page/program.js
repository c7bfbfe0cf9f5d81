// @ts-check
// Starts the compiled program, in the studio's worker or in a fork.
import createProgram from './fieldwalk.js';

/** The program's working folder, and that of the user's own items. */
export const FOLDER = '/files', ITEMS = '/data/wardrobe';

/** @param {WebAssembly.Module} code @returns {Promise<any>} Emscripten's module */
export async function startProgram(code) {
    const program = await new Promise((resolve, reject) => createProgram({
        /** @type {(imports: WebAssembly.Imports, done: Function) => void} */
        instantiateWasm: (imports, done) => void WebAssembly.instantiate(code, imports).then((instance) => done(instance), reject),
    }).then(resolve, reject));
    for (const folder of [FOLDER, ITEMS]) program.FS.mkdirTree(folder);
    program.FS.chdir(FOLDER);
    return program;
}
