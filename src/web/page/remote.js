// @ts-check
// Calls between the page and the studio's worker. They arrive in order, and give no answer.

/** @param {{postMessage(call: object): void}} port @returns {any} with the methods that the other side serves */
export function remote(port) {
    return new Proxy({}, { get: (_, method) => (/** @type {unknown[]} */ ...values) => port.postMessage({ method, values }) });
}

/** @param {{onmessage: ((event: MessageEvent) => void) | null}} port @param {any} server */
export function serve(port, server) {
    port.onmessage = ({ data }) => server[data.method](...data.values);
}
