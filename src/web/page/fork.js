// @ts-check
// The worker's side of ForkedWork. It starts the same program, takes on the studio's memory, and runs the work.
import { startProgram } from './program.js';
import { encodeVideo } from './video.js';

const PAGE_BYTES = 1 << 16;

/** @param {{code: WebAssembly.Module, memory: Uint8Array, stack: number, work: number, files: [string, Uint8Array][]}} fork */
async function run({ code, memory, stack, work, files }) {
    const program = await startProgram(code);
    // Only the program's own way of growing its memory renews the views of it.
    if (program._sbrk(Math.max(0, memory.length - program._sbrk(0)) + PAGE_BYTES) === -1) throw new Error('the browser ran out of memory');
    program.HEAPU8.set(memory);
    program.stackRestore(stack);
    for (const [path, bytes] of files) program.FS.writeFile(path, bytes);

    let failure = '', progress = 0;
    /** @type {Blob[]} */
    const frames = [];
    /** @type {import('./video.js').Video | undefined} */
    let video;
    let deliver = async () => {};
    program.host = {
        /** @param {string} why */
        fail: (why) => void (failure = why),
        /** @param {number} share */
        report(share) {
            if (Math.abs(share - progress) >= 0.002) postMessage({ progress: (progress = share) });
        },
        /** @param {Uint8Array<ArrayBuffer>} bytes */
        send: (bytes) => postMessage({ message: bytes.slice() }),
        /** @param {Uint8Array<ArrayBuffer>} png */
        addVideoFrame: (png) => void frames.push(new Blob([png])),
        /** @type {(extension: string, width: number, height: number, seconds: number) => void} */
        finishVideo: (extension, width, height, seconds) => void (video = { extension, width, height, seconds }),
        /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
        download(name, bytes) {
            const contents = new Blob([bytes]);
            const report = (/** @type {number} */ share) => postMessage({ progress: progress + (1 - progress) * share });
            deliver = async () => postMessage({ name, download: video ? await encodeVideo(video, frames, report) : contents });
        },
    };
    program._fieldwalk_run_forked(work);
    if (failure) throw new Error(failure);
    await deliver();
}

onmessage = ({ data }) =>
    run(data).then(
        () => postMessage({ failure: '' }),
        (error) => postMessage({ failure: String(error?.message || error) }));
