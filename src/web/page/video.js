// @ts-check
// Video by the browser's own encoder, in the plainest WebM or MP4 that holds it.

/**
 * @typedef {{extension: string, width: number, height: number, seconds: number}} Video
 * @typedef {{bytes: Uint8Array<ArrayBuffer>, isKey: boolean}} Sample
 * @typedef {Video & {samples: Sample[], setup: Uint8Array<ArrayBuffer>, colors: number[], fullRange: boolean}} Track
 */

/** VP9 profile 0 and H.264 High, each at a level that holds 4K. @type {Record<string, string>} */
const CODECS = { '.webm': 'vp09.00.51.08', '.mp4': 'avc1.640034' };
const BITS_A_PIXEL = 0.3, FEWEST_BITS = 2e6, MOST_BITS = 1e8, SECONDS_BETWEEN_KEYS = 2, MOST_FRAMES_QUEUED = 4;
/** The numbers of ITU-T H.273 for what WebCodecs names. @type {Record<string, number>} */
const COLOR_CODES = { bt709: 1, bt470bg: 5, smpte170m: 6, 'iec61966-2-1': 13 };
const UNSPECIFIED = 2;

/** @param {Video} video @param {number} frames @returns {VideoEncoderConfig} */
function configOf({ extension, width, height, seconds }, frames) {
    const framerate = frames / seconds;
    const bitrate = Math.round(Math.min(Math.max(BITS_A_PIXEL * width * height * framerate, FEWEST_BITS), MOST_BITS));
    return { codec: CODECS[extension], width, height, framerate, bitrate };
}

/** @returns {Promise<string[]>} extensions */
export async function encodableVideos() {
    const found = [];
    for (const extension of globalThis.VideoEncoder ? Object.keys(CODECS) : []) {
        const config = configOf({ extension, width: 1280, height: 720, seconds: 1 }, 30);
        if ((await VideoEncoder.isConfigSupported(config).catch(() => undefined))?.supported) found.push(extension);
    }
    return found;
}

/** Each in `width` bytes, high byte first. @param {number} width @param {number[]} numbers */
function bigEndian(width, numbers) {
    return Uint8Array.from({ length: width * numbers.length }, (_, i) =>
        Math.floor(numbers[Math.floor(i / width)] / 256 ** (width - 1 - (i % width))));
}

/** @param {Track} track @returns {Blob} */
function webmOf({ width, height, seconds, samples, colors, fullRange }) {
    /** @type {(id: number, ...parts: BlobPart[]) => Blob} */
    const element = (id, ...parts) => {
        const body = new Blob(parts);
        return new Blob([bigEndian(Math.ceil(id.toString(16).length / 2), [id]), Uint8Array.of(1), bigEndian(7, [body.size]), body]);
    };
    /** @type {(id: number, value: number) => Blob} */
    const number = (id, value) => element(id, bigEndian(8, [value]));
    const millisecondsAt = (/** @type {number} */ frame) => Math.round((1000 * seconds * frame) / samples.length);
    const duration = new DataView(new ArrayBuffer(8));
    duration.setFloat64(0, 1000 * seconds);
    const [primaries, transfer, matrix] = colors;
    const colour = element(0x55b0, number(0x55b1, matrix), number(0x55b9, fullRange ? 2 : 1), number(0x55ba, transfer), number(0x55bb, primaries));
    const head = new Blob([
        element(0x1549a966, number(0x2ad7b1, 1e6), element(0x4489, duration), element(0x4d80, 'fieldwalk'), element(0x5741, 'fieldwalk')),
        element(0x1654ae6b, element(0xae, number(0xd7, 1), number(0x73c5, 1), number(0x83, 1), element(0x86, 'V_VP9'),
            number(0x23e383, Math.round((1e9 * seconds) / samples.length)), element(0xe0, number(0xb0, width), number(0xba, height), colour))),
    ]);
    // A cluster and a cue for each key frame.
    const keys = samples.flatMap((sample, frame) => (sample.isKey ? [frame] : []));
    const clusters = keys.map((key, k) =>
        element(0x1f43b675, number(0xe7, millisecondsAt(key)), ...samples.slice(key, keys[k + 1]).map(({ bytes, isKey }, i) =>
            element(0xa3, Uint8Array.of(0x81), bigEndian(2, [millisecondsAt(key + i) - millisecondsAt(key)]), Uint8Array.of(isKey ? 0x80 : 0), bytes))));
    const cuesFrom = (/** @type {number} */ at) =>
        element(0x1c53bb6b, ...keys.map((key, k) =>
            element(0xbb, number(0xb3, millisecondsAt(key)), element(0xb7, number(0xf7, 1), number(0xf1, (at += clusters[k - 1]?.size ?? 0))))));
    return new Blob([
        element(0x1a45dfa3, element(0x4282, 'webm'), number(0x4287, 2), number(0x4285, 2)),
        element(0x18538067, head, cuesFrom(head.size + cuesFrom(0).size), new Blob(clusters)),
    ]);
}

/** One chunk of samples, in the order that they are shown. @param {Track} track @returns {Blob} */
function mp4Of({ width, height, seconds, samples, setup, colors, fullRange }) {
    const words = (/** @type {number[]} */ ...numbers) => bigEndian(4, numbers);
    const halves = (/** @type {number[]} */ ...numbers) => bigEndian(2, numbers);
    const zeros = (/** @type {number} */ count) => new Uint8Array(count);
    /** @type {(name: string, ...parts: BlobPart[]) => Blob} */
    const box = (name, ...parts) => new Blob([words(8 + new Blob(parts).size), name, ...parts]);
    const FRAME = 1000, ONE = 0x10000;
    const length = FRAME * samples.length, scale = Math.round(length / seconds);
    const identity = words(ONE, 0, 0, 0, ONE, 0, 0, 0, 0x40000000);
    const keys = samples.flatMap((sample, frame) => (sample.isKey ? [frame + 1] : []));
    const description = box('avc1', zeros(6), halves(1), zeros(16), halves(width, height), words(72 * ONE, 72 * ONE, 0), halves(1), zeros(32),
        halves(24, 0xffff), box('avcC', setup), box('colr', 'nclx', halves(...colors), Uint8Array.of(fullRange ? 0x80 : 0)));
    const headFor = (/** @type {number} */ samplesAt) => new Blob([
        box('ftyp', 'isom', words(0), 'isomavc1'),
        box('moov', box('mvhd', words(0, 0, 0, scale, length, ONE), halves(0x100), zeros(10), identity, zeros(24), words(2)),
            box('trak', box('tkhd', words(3, 0, 0, 1, 0, length), zeros(16), identity, words(width * ONE, height * ONE)),
                box('mdia', box('mdhd', words(0, 0, 0, scale, length), halves(0x55c4, 0)), box('hdlr', words(0, 0), 'vide', zeros(13)),
                    box('minf', box('vmhd', words(1, 0, 0)), box('dinf', box('dref', words(0, 1), box('url ', words(1)))),
                        box('stbl', box('stsd', words(0, 1), description), box('stts', words(0, 1, samples.length, FRAME)),
                            box('stss', words(0, keys.length), bigEndian(4, keys)), box('stsc', words(0, 1, 1, samples.length, 1)),
                            box('stsz', words(0, 0, samples.length), bigEndian(4, samples.map(({ bytes }) => bytes.length))),
                            box('stco', words(0, 1, samplesAt))))))),
    ]);
    return new Blob([headFor(headFor(0).size + 8), box('mdat', new Blob(samples.map(({ bytes }) => bytes)))]);
}

/** @param {Video} video @param {Blob[]} frames as PNG @param {(share: number) => void} report @returns {Promise<Blob>} */
export async function encodeVideo(video, frames, report) {
    const config = configOf(video, frames.length);
    if (!(await VideoEncoder.isConfigSupported(config)).supported)
        throw new Error(`this browser cannot encode ${video.extension} at ${video.width}x${video.height}; try another size`);
    /** @type {Track} */
    const track = { ...video, samples: [], setup: new Uint8Array(), colors: [UNSPECIFIED, UNSPECIFIED, UNSPECIFIED], fullRange: false };
    /** @type {Error | undefined} */
    let failure;
    let lastTime = -1;
    const encoder = new VideoEncoder({
        error: (error) => (failure = error),
        output(chunk, about) {
            if (chunk.timestamp < lastTime) failure = new Error(`this browser's encoder reorders frames; export another kind of video`);
            lastTime = chunk.timestamp;
            const bytes = new Uint8Array(chunk.byteLength);
            chunk.copyTo(bytes);
            track.samples.push({ bytes, isKey: chunk.type === 'key' });
            const { description, colorSpace } = about?.decoderConfig ?? {};
            if (description) track.setup = new Uint8Array(/** @type {ArrayBuffer} */ (description));
            if (!colorSpace) return;
            track.colors = [colorSpace.primaries, colorSpace.transfer, colorSpace.matrix].map((name) => COLOR_CODES[name ?? ''] ?? UNSPECIFIED);
            track.fullRange = Boolean(colorSpace.fullRange);
        },
    });
    encoder.configure(config);
    const duration = (1e6 * video.seconds) / frames.length;
    const framesBetweenKeys = Math.ceil((1e6 * SECONDS_BETWEEN_KEYS) / duration);
    for (const [i, png] of frames.entries()) {
        const picture = await createImageBitmap(png);
        while (!failure && encoder.encodeQueueSize > MOST_FRAMES_QUEUED) await new Promise((resolve) => setTimeout(resolve, 5));
        if (failure) throw failure;
        const frame = new VideoFrame(picture, { timestamp: Math.round(i * duration), duration: Math.round(duration), alpha: 'discard' });
        encoder.encode(frame, { keyFrame: i % framesBetweenKeys === 0 });
        frame.close();
        picture.close();
        report(i / frames.length);
    }
    await encoder.flush();
    if (failure) throw failure;
    if (track.samples.length !== frames.length) throw new Error(`this browser's encoder dropped frames; export numbered frames instead`);
    return video.extension === '.mp4' ? mp4Of(track) : webmOf(track);
}
