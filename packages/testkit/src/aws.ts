import { rmSync } from "node:fs";
import { runProgram, temporaryDirectory } from "./relay-process.ts";
import { freePort, until } from "./wait.ts";

async function startServer(commandFor: (port: number, folder: string) => string[], readyPath: string, env = {}) {
  const [port, folder] = [await freePort(), temporaryDirectory()];
  const server = runProgram(commandFor(port, folder), { ...env, HOME: folder });
  const url = `http://127.0.0.1:${port}`;
  async function stop(): Promise<void> {
    await server.signal("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  }
  await until(`${url} to start`, () => {
    if (!server.running()) throw new Error(`The server stopped:\n${server.output()}`);
    return fetch(url + readyPath).then(
      ({ ok }) => ok,
      () => false,
    );
  }).catch(async (error) => {
    await stop();
    throw error;
  });
  return { url, port, stop };
}

export const AWS_KEY = { access_key_id: "the-relay", secret_access_key: "hunter2/of+aws", region: "us-east-1" };

/** Serves SQS's API. It checks no signature. */
export const startMoto = () => startServer((port) => ["moto_server", "-H", "127.0.0.1", "-p", `${port}`], "/moto-api/");

/** Serves S3's API, to `AWS_KEY` alone. */
export const startMinio = () =>
  startServer(
    (port, folder) => ["minio", "server", "--quiet", "--address", `127.0.0.1:${port}`, folder],
    "/minio/health/cluster",
    {
      MINIO_ROOT_USER: AWS_KEY.access_key_id,
      MINIO_ROOT_PASSWORD: AWS_KEY.secret_access_key,
      MINIO_BROWSER: "off",
      MINIO_UPDATE: "off",
    },
  );
