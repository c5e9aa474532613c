// Draws ImGui's triangles with WebGL2. web/widget/frame_exports.cpp lays them out in memory.
import type { Atlas } from "./atlas.js";
import type { Frame } from "./widget.js";

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 tint;
uniform vec3 sizes; // The picture's width and height, and the atlas's side.
out vec2 uv;
out vec4 colour;
void main() {
  uv = texel / sizes.z;
  colour = vec4(tint.rgb * tint.a, tint.a);
  gl_Position = vec4(position / sizes.xy * vec2(2, -2) + vec2(-1, 1), 0, 1);
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform sampler2D atlas;
in vec2 uv;
in vec4 colour;
out vec4 pixel;
void main() { pixel = colour * texture(atlas, uv); }`;

const VERTEX_BYTES = 20;
const BATCH_WORDS = 6;
const COMMAND_WORDS = 10;

type Six = [number, number, number, number, number, number];

export class Renderer {
  readonly canvas: HTMLCanvasElement;
  readonly #gl: WebGL2RenderingContext;
  readonly #sizes: WebGLUniformLocation | null;
  #uploaded = { generation: -1, words: 0, rowTop: 0 };

  /** Nothing if the browser has no WebGL2. */
  static create(): Renderer | undefined {
    const canvas = document.createElement("canvas");
    const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
    return gl && !gl.isContextLost() ? new Renderer(canvas, gl) : undefined;
  }

  private constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.#gl = gl;
    this.#sizes = gl.getUniformLocation(useShaders(gl), "sizes");
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.vertexAttribPointer(0, 2, gl.FLOAT, false, VERTEX_BYTES, 0);
    gl.vertexAttribPointer(1, 2, gl.FLOAT, false, VERTEX_BYTES, 8);
    gl.vertexAttribPointer(2, 4, gl.UNSIGNED_BYTE, true, VERTEX_BYTES, 16);
    for (const attribute of [0, 1, 2]) gl.enableVertexAttribArray(attribute);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  get isLost(): boolean {
    return this.#gl.isContextLost();
  }

  draw(frame: Frame): void {
    const gl = this.#gl;
    const width = Math.round(frame.width * frame.pixelRatio);
    const height = Math.round(frame.height * frame.pixelRatio);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    this.#upload(frame.atlas);
    // A very tall canvas gets a smaller buffer than it asked for.
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.uniform3f(
      this.#sizes,
      width / frame.pixelRatio,
      height / frame.pixelRatio,
      frame.atlas.size,
    );
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
    for (let batch = 0; batch < frame.batchCount; batch++) {
      const words = new Uint32Array(frame.memory, frame.batches + 4 * BATCH_WORDS * batch, 6);
      this.#drawBatch(frame, [...words] as Six);
    }
  }

  dispose(): void {
    if (!this.isLost) this.#gl.getExtension("WEBGL_lose_context")?.loseContext();
  }

  #drawBatch(frame: Frame, batch: Six): void {
    const [vertices, vertexCount, indices, indexCount, commands, commandCount] = batch;
    const gl = this.#gl;
    const bytes = (address: number, size: number) => new Uint8Array(frame.memory, address, size);
    gl.bufferData(gl.ARRAY_BUFFER, bytes(vertices, vertexCount * VERTEX_BYTES), gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, bytes(indices, indexCount * 4), gl.STREAM_DRAW);

    const scaleX = gl.drawingBufferWidth / frame.width;
    const scaleY = gl.drawingBufferHeight / frame.height;
    for (let index = 0; index < commandCount; index++) {
      const command = commands + 4 * COMMAND_WORDS * index;
      const [left = 0, top = 0, right = 0, bottom = 0] = new Float32Array(frame.memory, command, 4);
      const [first = 0, count = 0] = new Uint32Array(frame.memory, command + 24, 2);
      const lowest = Math.max(top, Math.min(bottom, frame.height));
      const y = (frame.height - lowest) * scaleY;
      gl.scissor(left * scaleX, y, (right - left) * scaleX, (lowest - top) * scaleY);
      gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, first * 4);
    }
  }

  #upload(atlas: Atlas): void {
    const gl = this.#gl;
    const { generation, words, rowTop, size } = atlas;
    const isNew = generation !== this.#uploaded.generation;
    if (!isNew && words === this.#uploaded.words) return;
    if (isNew)
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, size, size, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
    const top = isNew ? 0 : this.#uploaded.rowTop;
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, gl.RGBA, gl.UNSIGNED_BYTE, atlas.rowsFrom(top));
    this.#uploaded = { generation, words, rowTop };
  }
}

function useShaders(gl: WebGL2RenderingContext): WebGLProgram {
  const program = gl.createProgram();
  for (const [type, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
  ] as const) {
    const shader = gl.createShader(type);
    if (!shader) continue; // The context has just been lost, and will be replaced.
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  return program;
}
