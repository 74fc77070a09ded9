import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runProgram, temporaryDirectory } from "./relay-process.ts";
import { freePort, until } from "./wait.ts";

/** Debian's own commands on the PATH would run the system's broker, as its user. */
const DEBIAN_FOLDER = "/usr/lib/rabbitmq/bin";
const commandFor = (name: string) => (existsSync(DEBIAN_FOLDER) ? join(DEBIAN_FOLDER, name) : name);

export const BROKER_USER = { username: "ada", password: "hunter2/of+rabbit" };
export const BROKER_MAX_MESSAGE_BYTES = 1_500_000;

/** A broker of its own, on loopback ports and in a temporary folder. With a certificate, it also listens for TLS. */
export async function startRabbitMq(certificate?: { cert: string; key: string }) {
  const folder = temporaryDirectory();
  const [port, tlsPort, nodePort, mapperPort] = await Promise.all([1, 2, 3, 4].map(freePort));
  function file(name: string, text: string): string {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  }
  const settings = {
    "listeners.tcp.1": `127.0.0.1:${port}`,
    "distribution.listener.interface": "127.0.0.1",
    default_user: BROKER_USER.username,
    default_pass: BROKER_USER.password,
    max_message_size: BROKER_MAX_MESSAGE_BYTES,
    ...(certificate && {
      "listeners.ssl.1": `127.0.0.1:${tlsPort}`,
      "ssl_options.certfile": file("cert.pem", certificate.cert),
      "ssl_options.keyfile": file("key.pem", certificate.key),
      "ssl_options.cacertfile": join(folder, "cert.pem"),
      "ssl_options.verify": "verify_none",
    }),
  };
  const env = {
    HOME: folder,
    LANG: "C.UTF-8",
    ERL_EPMD_PORT: `${mapperPort}`,
    RABBITMQ_NODENAME: "tests@localhost",
    RABBITMQ_DIST_PORT: `${nodePort}`,
    RABBITMQ_MNESIA_BASE: folder,
    RABBITMQ_LOG_BASE: folder,
    RABBITMQ_CONFIG_FILE: file(
      "rabbitmq.conf",
      Object.entries(settings)
        .map(([name, value]) => `${name} = ${value}\n`)
        .join(""),
    ),
    RABBITMQ_ENABLED_PLUGINS_FILE: file("plugins", "[]."),
    // Erlang otherwise spins while it waits, and takes the cores from the relay.
    RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS: "+sbwt none +sbwtdcpu none +sbwtdio none",
    // The script then becomes the broker, so a signal reaches it.
    RUNNING_UNDER_SYSTEMD: "true",
  };
  // Erlang would start one that outlives the test.
  const portMapper = runProgram(["epmd", "-address", "127.0.0.1", "-port", `${mapperPort}`], env);
  let server: ReturnType<typeof runProgram> | undefined;

  const broker = {
    port: port as number,
    tlsPort: tlsPort as number,
    urlAt: (at = port, scheme = "amqp") =>
      `${scheme}://${BROKER_USER.username}:${encodeURIComponent(BROKER_USER.password)}@127.0.0.1:${at}`,
    async start(): Promise<void> {
      const started = runProgram([commandFor("rabbitmq-server")], env);
      server = started;
      await until(
        "RabbitMQ to start",
        () => {
          if (!started.running()) throw new Error(`RabbitMQ stopped:\n${started.output()}`);
          return started.output().includes("completed with");
        },
        110_000,
      );
    },
    kill: () => server?.signal("SIGKILL"),
    /** Runs `rabbitmqctl`. */
    async control(...words: string[]): Promise<void> {
      const command = runProgram([commandFor("rabbitmqctl"), ...words], env);
      if ((await command.exited) !== 0) throw new Error(command.output());
    },
    async stop(): Promise<void> {
      await Promise.all([broker.kill(), portMapper.signal("SIGKILL")]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await broker.start().catch(async (error) => {
    await broker.stop();
    throw error;
  });
  return broker;
}
