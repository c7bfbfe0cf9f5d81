// @ts-check
// Usage: node shader_check.js FILE.frag
// Runs the shader in WebGL 2, as Shadertoy does, and leaves its picture in FILE.frag.png.
const { readFileSync, writeFileSync } = require('node:fs');
const { withPage } = require('./browser.js');

/**
 * Runs in the page. Drivers finish compiling at the first draw, so the time includes one pixel.
 * @param {string} source
 */
function draw(source) {
    const canvas = Object.assign(document.createElement('canvas'), { width: 480, height: 360 });
    const gl = /** @type {WebGL2RenderingContext} */ (canvas.getContext('webgl2', { antialias: false }));
    const program = gl.createProgram();
    /** @type {(stage: number, text: string) => void} */
    const attach = (stage, text) => {
        const shader = /** @type {WebGLShader} */ (gl.createShader(stage));
        gl.shaderSource(shader, `#version 300 es\nprecision highp float;\n${text}`);
        gl.compileShader(shader);
        if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`${gl.getShaderInfoLog(shader)}`);
        gl.attachShader(program, shader);
    };
    const start = performance.now();
    attach(gl.VERTEX_SHADER, 'void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }');
    attach(gl.FRAGMENT_SHADER, `uniform vec3 iResolution;\nuniform float iTime;\n${source}
        out vec4 shown;\nvoid main() { mainImage(shown, gl_FragCoord.xy); }`);
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.uniform3f(gl.getUniformLocation(program, 'iResolution'), canvas.width, canvas.height, 1);
    gl.viewport(0, 0, 1, 1);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    const seconds = (performance.now() - start) / 1000;
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const png = canvas.toDataURL();
    if (gl.getError() !== gl.NO_ERROR) throw new Error(`WebGL did not draw it. ${gl.getProgramInfoLog(program)}`);
    return { seconds, png };
}

withPage(async (page) => {
    const { seconds, png } = await page.evaluate(draw, readFileSync(process.argv[2], 'utf8'));
    writeFileSync(`${process.argv[2]}.png`, png.split(',')[1], 'base64');
    console.log(`chromium: the shader compiles in ${seconds.toFixed(1)} s, and draws`);
});
