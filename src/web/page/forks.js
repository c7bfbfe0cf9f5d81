// @ts-check
// The studio's side of ForkedWork: each worker gets the program's code, and a copy of its memory and of some files.

/** @typedef {{worker: Worker, progress: number, ended: boolean, failure: string, messages: Uint8Array[]}} Fork */

export class Forks {
    /** @type {Map<number, Fork>} */
    running = new Map();
    nextId = 1;

    /** @param {any} program @param {WebAssembly.Module} code @param {(name: string, contents: Blob) => void} download */
    constructor(program, code, download) {
        this.program = program;
        this.code = code;
        this.download = download;
    }

    /** @param {number} work the address of what to run @param {string[]} paths @returns {number} */
    begin(work, paths) {
        const { FS, HEAPU8 } = this.program;
        const memory = HEAPU8.slice(0, this.program._sbrk(0));
        const files = paths.filter((path) => path && FS.analyzePath(path).exists).map((path) => [path, FS.readFile(path)]);
        const worker = new Worker(new URL('fork.js', import.meta.url), { type: 'module' });
        /** @type {Fork} */
        const fork = { worker, progress: 0, ended: false, failure: '', messages: [] };
        const end = (failure = '') => {
            Object.assign(fork, { ended: true, failure });
            worker.terminate();
        };
        worker.onerror = (error) => end(error.message ?? 'the browser could not start a worker');
        worker.onmessage = ({ data }) => {
            if ('progress' in data) fork.progress = data.progress;
            if ('message' in data) fork.messages.push(data.message);
            if ('download' in data) this.download(data.name, data.download);
            if ('failure' in data) end(data.failure);
        };
        worker.postMessage({ code: this.code, memory, stack: this.program.stackSave(), work, files }, [memory.buffer]);
        this.running.set(this.nextId, fork);
        return this.nextId++;
    }

    hostMethods() {
        const forkOf = (/** @type {number} */ id) => /** @type {Fork} */ (this.running.get(id));
        return {
            fork: this.begin.bind(this),
            /** @param {number} id */
            forkStatus(id) {
                const { progress, ended, failure, messages } = forkOf(id);
                return { progress, ended, failure, nextLength: messages[0]?.length };
            },
            /** @param {number} id @param {Uint8Array} room */
            takeMessage: (id, room) => room.set(forkOf(id).messages.shift() ?? []),
            /** @param {number} id */
            endFork: (id) => {
                forkOf(id).worker.onmessage = null;
                forkOf(id).worker.terminate();
                this.running.delete(id);
            },
        };
    }
}
