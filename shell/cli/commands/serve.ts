import { fileURLToPath } from "node:url";
import { MaskLabError } from "../../api/error.js";
import { type Command, type Context, Exit, type Option } from "../command.js";
import { explainSystemError, UsageError } from "../errors.js";
import { serveFolder } from "../server.js";
import { styled } from "../terminal.js";

const USUAL_PORT = 4250;
const ANY_PORT = 0;

/** This file is bundled into dist/cli.js, beside the playground. */
const FOLDER = fileURLToPath(new URL(".", import.meta.url));

const PORT: Option = {
  name: "port",
  value: "PORT",
  help: [
    `Listen here (default: ${USUAL_PORT}, or else any free port)`,
    `监听的端口（默认 ${USUAL_PORT}，被占用时任选一个）`,
  ],
};

export const serve: Command = {
  name: "serve",
  operands: [],
  options: [PORT],
  summary: [
    "Serve the playground on this machine (the default)",
    "在本机提供演练场页面（默认命令）",
  ],
  examples: ["serve --port 8000"],

  async run(context) {
    const { out, say } = context;
    const address = await listen(context);
    out.line(
      say(["The masklab playground is at ", "masklab 演练场的地址："]),
      styled("cyan", address),
    );
    out.line(styled("dim", say(["Press Ctrl+C to stop.", "按 Ctrl+C 停止。"])));
    return Exit.fine;
  },
};

async function listen({ flags, say }: Context): Promise<string> {
  const port = flags.value(PORT);
  if (port === undefined) {
    return serveFolder(FOLDER, USUAL_PORT).catch(() => serveFolder(FOLDER, ANY_PORT));
  }
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new UsageError([
      `--port takes a number from 0 to 65535, not "${port}".`,
      `--port 应为 0 到 65535 的整数，不能是“${port}”。`,
    ]);
  }
  return serveFolder(FOLDER, Number(port)).catch((error) => {
    throw new MaskLabError(say(explainSystemError(error)), { path: `--port ${port}` });
  });
}
