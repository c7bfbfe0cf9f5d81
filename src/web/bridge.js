// What C++ links against. `Module.host` is the page's object or the worker's.
addToLibrary({
    fieldwalk_call_host__deps: ['$UTF8ToString', '$stringToNewUTF8'],
    /** @type {(method: number, list: number) => number} */
    fieldwalk_call_host: (method, list) => {
        let answer;
        try {
            const values = JSON.parse(UTF8ToString(list)).map((value) =>
                value?.address === undefined ? value : HEAPU8.subarray(value.address, value.address + value.length));
            answer = { value: Module['host'][UTF8ToString(method)](...values) };
        } catch (error) {
            answer = { error: String(error?.message ?? error) };
        }
        return stringToNewUTF8(JSON.stringify(answer));
    },

    fieldwalk_offscreen_context__deps: ['$GL'],
    /** @type {() => number} */
    fieldwalk_offscreen_context: () => {
        const context = globalThis.OffscreenCanvas ? GL.createContext(new OffscreenCanvas(1, 1), { majorVersion: 2, antialias: false }) : 0;
        GL.makeContextCurrent(context);
        return context;
    },
});
