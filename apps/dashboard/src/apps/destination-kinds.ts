import type { Destination } from "@anyhook/sdk/client";

export type Kind = Destination["kind"];

interface KindForm {
  title: string;
  urlLabel: string;
  placeholder: string;
  hint?: string;
  /** The options that do nothing for it, which its form leaves out. */
  lacks: (keyof Destination)[];
}

const OF_BROKERS: KindForm["lacks"] = ["exchange", "routing_key"];
const OF_REQUESTS: KindForm["lacks"] = ["resign", "forward_path"];

/** The kinds that can be added here. */
export const KIND_FORMS: Partial<Record<Kind, KindForm>> = {
  http: {
    title: "A handler at a URL",
    urlLabel: "URL",
    placeholder: "https://example.com/webhooks",
    lacks: OF_BROKERS,
  },
  sqs: {
    title: "An Amazon SQS queue",
    urlLabel: "Queue URL",
    placeholder: "https://sqs.us-east-1.amazonaws.com/123456789012/orders",
    lacks: [...OF_BROKERS, ...OF_REQUESTS, "headers"],
  },
  s3: {
    title: "An S3 bucket",
    urlLabel: "Bucket URL",
    placeholder: "https://my-bucket.s3.us-east-1.amazonaws.com/events/",
    hint: "With a folder at the end, if you want one.",
    lacks: [...OF_BROKERS, ...OF_REQUESTS],
  },
  amqp: {
    title: "RabbitMQ",
    urlLabel: "Broker URL",
    placeholder: "amqps://user:password@rabbit.example.com/vhost",
    lacks: [...OF_REQUESTS, "no_retry_on"],
  },
};

const PULL_LACKS: KindForm["lacks"] = [...OF_BROKERS, "auth", "tls"];

export const hasOption = (kind: Kind, name: keyof Destination) =>
  !(KIND_FORMS[kind]?.lacks ?? PULL_LACKS).includes(name);

/** These cannot work without AWS credentials. */
export const needsAws = (kind: Kind) => kind === "sqs" || kind === "s3";
