// @ts-check
// A headless Chromium page that can import three.js and read local files, with no server.
const { execFileSync } = require('node:child_process');
const { dirname, join } = require('node:path');
const { chromium } = require('playwright-core');

const ORIGIN = 'http://localhost';

/**
 * In the page, a file's absolute path is its address.
 * @param {(page: import('playwright-core').Page) => Promise<void>} use
 */
async function withPage(use) {
    const three = dirname(dirname(require.resolve('three')));
    const imports = { three: join(three, 'build/three.module.js'), 'three/addons/': join(three, 'examples/jsm/') };
    const browser = await chromium.launch({
        executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
        args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
    });
    try {
        const page = await browser.newPage();
        page.setDefaultTimeout(0);
        await page.route(`${ORIGIN}/**`, (route) => {
            const path = decodeURIComponent(new URL(route.request().url()).pathname);
            const body = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
            return route.fulfill(path === '/' ? { contentType: 'text/html', body } : { path });
        });
        await page.goto(ORIGIN);
        await use(page);
    } finally {
        await browser.close();
    }
}

module.exports = { withPage };
