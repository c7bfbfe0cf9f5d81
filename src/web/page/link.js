// @ts-check
// A scene in an address: "#scene=", then its TOML, deflated, in base64url. The part after "#" reaches no server.

const PREFIX = '#scene=';
/** One byte more than a scene's file may hold, so that the reader of files refuses it. */
const MOST_BYTES = (1 << 20) + 1;

/** @param {string} scene @returns {Promise<string>} */
export async function addressOf(scene) {
    const packed = new Blob([scene]).stream().pipeThrough(new CompressionStream('deflate'));
    const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
    return location.href.split(/[?#]/)[0] + PREFIX + text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** @param {string} hash @returns {Promise<Uint8Array | undefined>} */
export async function sceneInAddress(hash) {
    if (!hash.startsWith(PREFIX)) return undefined;
    try {
        const text = atob(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'));
        const packed = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
        // Fed a little at a time, so that a small link cannot swell far past the limit before it is stopped.
        let fed = 0;
        const source = new ReadableStream({
            pull: (sink) => (fed < packed.length ? sink.enqueue(packed.subarray(fed, (fed += 1024))) : sink.close()),
        });
        const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
        const scene = new Uint8Array(MOST_BYTES);
        let length = 0;
        while (length < MOST_BYTES) {
            const { value } = await reader.read();
            if (!value) break;
            scene.set(value.subarray(0, MOST_BYTES - length), length);
            length += value.length;
        }
        return scene.subarray(0, length);
    } catch {
        throw new Error('The link is damaged or cut short, so its character cannot be shown.');
    }
}
