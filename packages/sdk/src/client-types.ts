// Generated from the API's OpenAPI document by `pnpm sdk:types`.

/**
 * In PEM. Not on Cloudflare Workers.
 */
export type Tls = {
  /**
   * Authorities to trust besides the public ones.
   */
  ca?: string;
  /**
   * A client certificate, followed by its chain.
   */
  cert?: string;
  /**
   * That certificate's key, with no passphrase. It reads back masked.
   */
  key?: string;
} | null;
export type Transform = {
  /**
   * JavaScript that calls addHandler("transform", …) or declares function handler(webhook).
   */
  code: string;
  /**
   * The script's process.env. Values read back masked; sending the mask back keeps the value.
   */
  env?: {
    [k: string]: string;
  };
} | null;
/**
 * A value to equal, or an object of keys and operators such as $gte, $in and $or.
 */
export type FilterPattern =
  | {
      [k: string]: unknown;
    }
  | unknown[]
  | string
  | number
  | boolean
  | null;

export interface Routes {
  /**
   * Create an account with one app, with no sign-up
   */
  "POST /quickstart": {
    request: {
      body?: {
        name?: string;
        /**
         * A name from GET /providers. Without one, no signature is checked.
         */
        source?: string | null;
        /**
         * Any may match. Never read back.
         *
         * @maxItems 10
         */
        provider_secrets?: string[] | null;
        provider_options?: {
          [k: string]: unknown;
        } | null;
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        destination_url?: string | null;
      };
    };
    result: {
      inbound_url: string;
      api_key: string;
      claim_url: string;
      expires_at: string | null;
      app_slug: string;
      signing_secret: string | null;
    };
  };
  /**
   * List apps
   */
  "GET /apps": {
    request: object;
    result: {
      apps: App[];
    };
  };
  /**
   * Create an app
   */
  "POST /apps": {
    request: {
      body: {
        name: string;
        /**
         * A name from GET /providers. Without one, no signature is checked.
         */
        source?: string | null;
        /**
         * Any may match. Never read back.
         *
         * @maxItems 10
         */
        provider_secrets?: string[] | null;
        provider_options?: {
          [k: string]: unknown;
        } | null;
        dedupe?: boolean;
        /**
         * A dotted path or header:<name> that identifies an event, in place of the provider's id.
         */
        dedupe_key?: string | null;
        /**
         * Makes an event of each item of a batch: true for the provider's list or an array, or a dotted path.
         */
        split?: boolean | string | null;
        /**
         * Acknowledges each event, in place of the provider's reply.
         */
        reply?: {
          status?: number;
          content_type?: string;
          body?: string;
        } | null;
        /**
         * Other senders are refused, and kept as rejected. An empty list allows any.
         *
         * @maxItems 200
         */
        allowed_addresses?: string[] | null;
        /**
         * Shorter than the plan's period.
         */
        retention_days?: number | null;
        /**
         * Dotted paths or header:<name>, whose values `key` then finds.
         *
         * @maxItems 5
         */
        search_keys?: string[] | null;
        /**
         * Alerts when no event has been accepted for this long.
         */
        expect_every?: string | null;
        destinations?: {
          /**
           * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
           */
          kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
          /**
           * True is another way to write the kind pull.
           */
          pull?: boolean;
          /**
           * A user part is sent as Basic authentication, and reads back masked.
           */
          url?: string | null;
          /**
           * Secrets read back masked. Sending the mask back keeps one, at the same origin.
           */
          auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
          tls?: Tls;
          /**
           * For amqp. Without one, routing_key names a queue.
           */
          exchange?: string | null;
          /**
           * For amqp.
           */
          routing_key?: string | null;
          /**
           * The deadline of one attempt.
           */
          timeout_s?: number;
          /**
           * Added to each request. Values read back masked; sending the mask back keeps the value.
           */
          headers?: {
            [k: string]: string;
          } | null;
          /**
           * Refresh the provider's own signature.
           */
          resign?: boolean;
          /**
           * Your own, in place of a generated one. Changing it is a rotation.
           */
          signing_secret?: string;
          /**
           * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
           */
          signature?: "anyhook" | "standard-webhooks";
          /**
           * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
           */
          no_retry_on?: string | number | (string | number)[] | null;
          transform?: Transform;
          /**
           * Unique in its app, whatever the case.
           */
          name?: string | null;
          /**
           * False pauses: deliveries wait, and spend no attempts.
           */
          enabled?: boolean;
          /**
           * One retry for each wait.
           */
          retry_schedule?: string[] | null;
          /**
           * A wait before an event's first attempt.
           */
          delay?: string | null;
          /**
           * False leaves out the sender's extra path and query.
           */
          forward_path?: boolean;
          /**
           * @minItems 1
           * @maxItems 100
           */
          event_types?: string[] | null;
          /**
           * Dotted JSON paths, and the values that they must all equal.
           */
          match?: {
            [k: string]: string | number | boolean | null;
          } | null;
          /**
           * Patterns in Hookdeck's syntax. Every part that is given must match.
           */
          filter?: {
            body?: FilterPattern;
            headers?: FilterPattern;
            query?: FilterPattern;
            path?: FilterPattern;
          } | null;
          max_concurrency?: number | null;
          rate_per_s?: number | null;
          /**
           * A dotted JSON path, header:<name>, or *.
           */
          order_key?: string | null;
          /**
           * Alerts when an event has waited this long. 10m unless it is a pull destination.
           */
          alert_after?: string | null;
          id?: string;
          has_signing_secret?: boolean;
          signing_secret_hint?: string;
        }[];
      };
    };
    result: {
      app: App;
    };
  };
  /**
   * Read an app
   */
  "GET /apps/{slug}": {
    request: {
      params: {
        slug: string;
      };
    };
    result: {
      app: App;
    };
  };
  /**
   * Change an app
   */
  "PATCH /apps/{slug}": {
    request: {
      params: {
        slug: string;
      };
      body?: {
        name?: string;
        /**
         * A name from GET /providers. Without one, no signature is checked.
         */
        source?: string | null;
        /**
         * Any may match. Never read back.
         *
         * @maxItems 10
         */
        provider_secrets?: string[] | null;
        provider_options?: {
          [k: string]: unknown;
        } | null;
        dedupe?: boolean;
        /**
         * A dotted path or header:<name> that identifies an event, in place of the provider's id.
         */
        dedupe_key?: string | null;
        /**
         * Makes an event of each item of a batch: true for the provider's list or an array, or a dotted path.
         */
        split?: boolean | string | null;
        /**
         * Acknowledges each event, in place of the provider's reply.
         */
        reply?: {
          status?: number;
          content_type?: string;
          body?: string;
        } | null;
        /**
         * Other senders are refused, and kept as rejected. An empty list allows any.
         *
         * @maxItems 200
         */
        allowed_addresses?: string[] | null;
        /**
         * Shorter than the plan's period.
         */
        retention_days?: number | null;
        /**
         * Dotted paths or header:<name>, whose values `key` then finds.
         *
         * @maxItems 5
         */
        search_keys?: string[] | null;
        /**
         * Alerts when no event has been accepted for this long.
         */
        expect_every?: string | null;
        destinations?: {
          /**
           * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
           */
          kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
          /**
           * True is another way to write the kind pull.
           */
          pull?: boolean;
          /**
           * A user part is sent as Basic authentication, and reads back masked.
           */
          url?: string | null;
          /**
           * Secrets read back masked. Sending the mask back keeps one, at the same origin.
           */
          auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
          tls?: Tls;
          /**
           * For amqp. Without one, routing_key names a queue.
           */
          exchange?: string | null;
          /**
           * For amqp.
           */
          routing_key?: string | null;
          /**
           * The deadline of one attempt.
           */
          timeout_s?: number;
          /**
           * Added to each request. Values read back masked; sending the mask back keeps the value.
           */
          headers?: {
            [k: string]: string;
          } | null;
          /**
           * Refresh the provider's own signature.
           */
          resign?: boolean;
          /**
           * Your own, in place of a generated one. Changing it is a rotation.
           */
          signing_secret?: string;
          /**
           * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
           */
          signature?: "anyhook" | "standard-webhooks";
          /**
           * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
           */
          no_retry_on?: string | number | (string | number)[] | null;
          transform?: Transform;
          /**
           * Unique in its app, whatever the case.
           */
          name?: string | null;
          /**
           * False pauses: deliveries wait, and spend no attempts.
           */
          enabled?: boolean;
          /**
           * One retry for each wait.
           */
          retry_schedule?: string[] | null;
          /**
           * A wait before an event's first attempt.
           */
          delay?: string | null;
          /**
           * False leaves out the sender's extra path and query.
           */
          forward_path?: boolean;
          /**
           * @minItems 1
           * @maxItems 100
           */
          event_types?: string[] | null;
          /**
           * Dotted JSON paths, and the values that they must all equal.
           */
          match?: {
            [k: string]: string | number | boolean | null;
          } | null;
          /**
           * Patterns in Hookdeck's syntax. Every part that is given must match.
           */
          filter?: {
            body?: FilterPattern;
            headers?: FilterPattern;
            query?: FilterPattern;
            path?: FilterPattern;
          } | null;
          max_concurrency?: number | null;
          rate_per_s?: number | null;
          /**
           * A dotted JSON path, header:<name>, or *.
           */
          order_key?: string | null;
          /**
           * Alerts when an event has waited this long. 10m unless it is a pull destination.
           */
          alert_after?: string | null;
          id?: string;
          has_signing_secret?: boolean;
          signing_secret_hint?: string;
        }[];
        /**
         * Earlier slugs keep routing.
         */
        slug?: string;
      };
    };
    result: {
      app: App;
    };
  };
  /**
   * Delete an app and its events
   */
  "DELETE /apps/{slug}": {
    request: {
      params: {
        slug: string;
      };
    };
    result: null;
  };
  /**
   * Make or change an app, so that it is as the body says
   */
  "PUT /apps/{slug}": {
    request: {
      params: {
        slug: string;
      };
      query?: {
        /**
         * Only says what would change.
         */
        dry_run?: boolean;
        /**
         * Removes nothing that the list leaves out.
         */
        keep_unlisted?: boolean;
      };
      body?: AppDefinition;
    };
    result: {
      app: App;
      changes: Change[];
    };
  };
  /**
   * Make the account's alert channels these
   */
  "PUT /alert-channels": {
    request: {
      query?: {
        /**
         * Only says what would change.
         */
        dry_run?: boolean;
        /**
         * Removes nothing that the list leaves out.
         */
        keep_unlisted?: boolean;
      };
      body: {
        /**
         * @maxItems 5
         */
        alert_channels: {
          /**
           * A user part is sent as Basic authentication, and reads back masked.
           */
          url: string;
        }[];
      };
    };
    result: {
      changes: Change[];
      added: {
        id: string;
        url: string;
        signing_secret: string;
      }[];
    };
  };
  /**
   * List where alerts go
   */
  "GET /alert-channels": {
    request: object;
    result: {
      channels: {
        id: string;
        url: string;
        signing_secret_hint: string;
        /**
         * False for a mailto: channel until its link has been used.
         */
        confirmed: boolean;
        health?: DestinationHealth;
      }[];
      app_slug: string | null;
    };
  };
  /**
   * Send alerts to a signed webhook, a Slack-compatible URL or a mailto: address
   */
  "POST /alert-channels": {
    request: {
      body: {
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        url: string;
      };
    };
    result: {
      channel: AlertChannel;
      signing_secret: string;
    };
  };
  /**
   * Read every app and alert channel as PUT takes it, with the mask in place of each secret
   */
  "GET /config": {
    request: object;
    result: {
      apps: {
        [k: string]: AppDefinition;
      };
      alert_channels?: {
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        url: string;
      }[];
    };
  };
  /**
   * Read the JSON Schema of anyhook.yaml
   */
  "GET /config/schema": {
    request: object;
    result: {
      [k: string]: unknown;
    };
  };
  /**
   * Add a destination
   */
  "POST /apps/{slug}/destinations": {
    request: {
      params: {
        slug: string;
      };
      body?: {
        /**
         * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
         */
        kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
        /**
         * True is another way to write the kind pull.
         */
        pull?: boolean;
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        url?: string | null;
        /**
         * Secrets read back masked. Sending the mask back keeps one, at the same origin.
         */
        auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
        tls?: Tls;
        /**
         * For amqp. Without one, routing_key names a queue.
         */
        exchange?: string | null;
        /**
         * For amqp.
         */
        routing_key?: string | null;
        /**
         * The deadline of one attempt.
         */
        timeout_s?: number;
        /**
         * Added to each request. Values read back masked; sending the mask back keeps the value.
         */
        headers?: {
          [k: string]: string;
        } | null;
        /**
         * Refresh the provider's own signature.
         */
        resign?: boolean;
        /**
         * Your own, in place of a generated one. Changing it is a rotation.
         */
        signing_secret?: string;
        /**
         * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
         */
        signature?: "anyhook" | "standard-webhooks";
        /**
         * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
         */
        no_retry_on?: string | number | (string | number)[] | null;
        transform?: Transform;
        /**
         * Unique in its app, whatever the case.
         */
        name?: string | null;
        /**
         * False pauses: deliveries wait, and spend no attempts.
         */
        enabled?: boolean;
        /**
         * One retry for each wait.
         */
        retry_schedule?: string[] | null;
        /**
         * A wait before an event's first attempt.
         */
        delay?: string | null;
        /**
         * False leaves out the sender's extra path and query.
         */
        forward_path?: boolean;
        /**
         * @minItems 1
         * @maxItems 100
         */
        event_types?: string[] | null;
        /**
         * Dotted JSON paths, and the values that they must all equal.
         */
        match?: {
          [k: string]: string | number | boolean | null;
        } | null;
        /**
         * Patterns in Hookdeck's syntax. Every part that is given must match.
         */
        filter?: {
          body?: FilterPattern;
          headers?: FilterPattern;
          query?: FilterPattern;
          path?: FilterPattern;
        } | null;
        max_concurrency?: number | null;
        rate_per_s?: number | null;
        /**
         * A dotted JSON path, header:<name>, or *.
         */
        order_key?: string | null;
        /**
         * Alerts when an event has waited this long. 10m unless it is a pull destination.
         */
        alert_after?: string | null;
      };
    };
    result: {
      added: Destination;
      signing_secret: string;
    };
  };
  /**
   * Change a destination
   */
  "PATCH /apps/{slug}/destinations/{id}": {
    request: {
      params: {
        slug: string;
        id: string;
      };
      body?: {
        /**
         * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
         */
        kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
        /**
         * True is another way to write the kind pull.
         */
        pull?: boolean;
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        url?: string | null;
        /**
         * Secrets read back masked. Sending the mask back keeps one, at the same origin.
         */
        auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
        tls?: Tls;
        /**
         * For amqp. Without one, routing_key names a queue.
         */
        exchange?: string | null;
        /**
         * For amqp.
         */
        routing_key?: string | null;
        /**
         * The deadline of one attempt.
         */
        timeout_s?: number;
        /**
         * Added to each request. Values read back masked; sending the mask back keeps the value.
         */
        headers?: {
          [k: string]: string;
        } | null;
        /**
         * Refresh the provider's own signature.
         */
        resign?: boolean;
        /**
         * Your own, in place of a generated one. Changing it is a rotation.
         */
        signing_secret?: string;
        /**
         * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
         */
        signature?: "anyhook" | "standard-webhooks";
        /**
         * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
         */
        no_retry_on?: string | number | (string | number)[] | null;
        transform?: Transform;
        /**
         * Unique in its app, whatever the case.
         */
        name?: string | null;
        /**
         * False pauses: deliveries wait, and spend no attempts.
         */
        enabled?: boolean;
        /**
         * One retry for each wait.
         */
        retry_schedule?: string[] | null;
        /**
         * A wait before an event's first attempt.
         */
        delay?: string | null;
        /**
         * False leaves out the sender's extra path and query.
         */
        forward_path?: boolean;
        /**
         * @minItems 1
         * @maxItems 100
         */
        event_types?: string[] | null;
        /**
         * Dotted JSON paths, and the values that they must all equal.
         */
        match?: {
          [k: string]: string | number | boolean | null;
        } | null;
        /**
         * Patterns in Hookdeck's syntax. Every part that is given must match.
         */
        filter?: {
          body?: FilterPattern;
          headers?: FilterPattern;
          query?: FilterPattern;
          path?: FilterPattern;
        } | null;
        max_concurrency?: number | null;
        rate_per_s?: number | null;
        /**
         * A dotted JSON path, header:<name>, or *.
         */
        order_key?: string | null;
        /**
         * Alerts when an event has waited this long. 10m unless it is a pull destination.
         */
        alert_after?: string | null;
      };
    };
    result: {
      destination: Destination;
    };
  };
  /**
   * Delete a destination, failing its waiting deliveries
   */
  "DELETE /apps/{slug}/destinations/{id}": {
    request: {
      params: {
        slug: string;
        id: string;
      };
    };
    result: null;
  };
  /**
   * Make a new signing secret; the old one also signs for 24 hours
   */
  "POST /apps/{slug}/destinations/{id}/rotate-secret": {
    request: {
      params: {
        slug: string;
        id: string;
      };
    };
    result: {
      signing_secret: string;
    };
  };
  /**
   * Send a signed test event to a destination that is not saved yet
   */
  "POST /apps/{slug}/destinations/test": {
    request: {
      params: {
        slug: string;
      };
      body?: {
        /**
         * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
         */
        kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
        /**
         * True is another way to write the kind pull.
         */
        pull?: boolean;
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        url?: string | null;
        /**
         * Secrets read back masked. Sending the mask back keeps one, at the same origin.
         */
        auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
        tls?: Tls;
        /**
         * For amqp. Without one, routing_key names a queue.
         */
        exchange?: string | null;
        /**
         * For amqp.
         */
        routing_key?: string | null;
        /**
         * The deadline of one attempt.
         */
        timeout_s?: number;
        /**
         * Added to each request. Values read back masked; sending the mask back keeps the value.
         */
        headers?: {
          [k: string]: string;
        } | null;
        /**
         * Refresh the provider's own signature.
         */
        resign?: boolean;
        /**
         * Your own, in place of a generated one. Changing it is a rotation.
         */
        signing_secret?: string;
        /**
         * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
         */
        signature?: "anyhook" | "standard-webhooks";
        /**
         * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
         */
        no_retry_on?: string | number | (string | number)[] | null;
        transform?: Transform;
        /**
         * Unique in its app, whatever the case.
         */
        name?: string | null;
        /**
         * False pauses: deliveries wait, and spend no attempts.
         */
        enabled?: boolean;
        /**
         * One retry for each wait.
         */
        retry_schedule?: string[] | null;
        /**
         * A wait before an event's first attempt.
         */
        delay?: string | null;
        /**
         * False leaves out the sender's extra path and query.
         */
        forward_path?: boolean;
        /**
         * @minItems 1
         * @maxItems 100
         */
        event_types?: string[] | null;
        /**
         * Dotted JSON paths, and the values that they must all equal.
         */
        match?: {
          [k: string]: string | number | boolean | null;
        } | null;
        /**
         * Patterns in Hookdeck's syntax. Every part that is given must match.
         */
        filter?: {
          body?: FilterPattern;
          headers?: FilterPattern;
          query?: FilterPattern;
          path?: FilterPattern;
        } | null;
        max_concurrency?: number | null;
        rate_per_s?: number | null;
        /**
         * A dotted JSON path, header:<name>, or *.
         */
        order_key?: string | null;
        /**
         * Alerts when an event has waited this long. 10m unless it is a pull destination.
         */
        alert_after?: string | null;
      };
    };
    result: DestinationTest;
  };
  /**
   * Send a signed test event to a destination, with any changes tried and not saved
   */
  "POST /apps/{slug}/destinations/{id}/test": {
    request: {
      params: {
        slug: string;
        id: string;
      };
      body?: {
        /**
         * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
         */
        kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
        /**
         * True is another way to write the kind pull.
         */
        pull?: boolean;
        /**
         * A user part is sent as Basic authentication, and reads back masked.
         */
        url?: string | null;
        /**
         * Secrets read back masked. Sending the mask back keeps one, at the same origin.
         */
        auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
        tls?: Tls;
        /**
         * For amqp. Without one, routing_key names a queue.
         */
        exchange?: string | null;
        /**
         * For amqp.
         */
        routing_key?: string | null;
        /**
         * The deadline of one attempt.
         */
        timeout_s?: number;
        /**
         * Added to each request. Values read back masked; sending the mask back keeps the value.
         */
        headers?: {
          [k: string]: string;
        } | null;
        /**
         * Refresh the provider's own signature.
         */
        resign?: boolean;
        /**
         * Your own, in place of a generated one. Changing it is a rotation.
         */
        signing_secret?: string;
        /**
         * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
         */
        signature?: "anyhook" | "standard-webhooks";
        /**
         * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
         */
        no_retry_on?: string | number | (string | number)[] | null;
        transform?: Transform;
        /**
         * Unique in its app, whatever the case.
         */
        name?: string | null;
        /**
         * False pauses: deliveries wait, and spend no attempts.
         */
        enabled?: boolean;
        /**
         * One retry for each wait.
         */
        retry_schedule?: string[] | null;
        /**
         * A wait before an event's first attempt.
         */
        delay?: string | null;
        /**
         * False leaves out the sender's extra path and query.
         */
        forward_path?: boolean;
        /**
         * @minItems 1
         * @maxItems 100
         */
        event_types?: string[] | null;
        /**
         * Dotted JSON paths, and the values that they must all equal.
         */
        match?: {
          [k: string]: string | number | boolean | null;
        } | null;
        /**
         * Patterns in Hookdeck's syntax. Every part that is given must match.
         */
        filter?: {
          body?: FilterPattern;
          headers?: FilterPattern;
          query?: FilterPattern;
          path?: FilterPattern;
        } | null;
        max_concurrency?: number | null;
        rate_per_s?: number | null;
        /**
         * A dotted JSON path, header:<name>, or *.
         */
        order_key?: string | null;
        /**
         * Alerts when an event has waited this long. 10m unless it is a pull destination.
         */
        alert_after?: string | null;
      };
    };
    result: DestinationTest;
  };
  /**
   * Lease a pull destination's due deliveries, each a signed request
   */
  "POST /apps/{slug}/destinations/{id}/pull": {
    request: {
      params: {
        slug: string;
        id: string;
      };
      body?: {
        limit?: number;
        /**
         * Holds back an empty answer until something is due, for at most this long. Ask again at once.
         */
        wait_s?: number;
        /**
         * For a sole client that has just started: ends the leases that are out, and tries retries early.
         */
        resume?: boolean;
      };
    };
    result: {
      deliveries: PulledDelivery[];
    };
  };
  /**
   * Report what came of a pulled delivery
   */
  "POST /apps/{slug}/destinations/{id}/results": {
    request: {
      params: {
        slug: string;
        id: string;
      };
      body: {
        lease: string;
        /**
         * Any 2xx succeeds.
         */
        response_status?: number | null;
        /**
         * The first 10 KiB is kept.
         */
        response_body?: string | null;
        /**
         * The answer's Retry-After.
         */
        retry_after?: string;
        /**
         * Required where there is no response_status.
         */
        error?: string | null;
        /**
         * By default, the time since it was pulled.
         */
        duration_ms?: number;
      };
    };
    result: {
      /**
       * False if the lease has had a result, or was handed out again.
       */
      recorded: boolean;
      /**
       * The wait that this result began, if any.
       */
      retry_in_ms: number | null;
    };
  };
  /**
   * Run a script on a stored event or on a given request, and send nothing
   */
  "POST /transforms/test": {
    request: {
      body: {
        /**
         * JavaScript that calls addHandler("transform", …) or declares function handler(webhook).
         */
        code: string;
        /**
         * The script's process.env. Values read back masked; sending the mask back keeps the value.
         */
        env?: {
          [k: string]: string;
        };
        event_id?: string;
        request?: {
          method?: string;
          headers?: {
            [k: string]: string;
          };
          /**
           * As text, also where it is JSON.
           */
          body: string;
          query?: string;
          path?: string;
        };
        /**
         * Gives the script this destination's URL and name, and the stored values of masked variables.
         */
        destination_id?: string;
      };
    };
    result: TransformTrial;
  };
  /**
   * List the sources that an app may name
   */
  "GET /providers": {
    request: object;
    result: {
      providers: Provider[];
    };
  };
  /**
   * Accept the rejected events that pass today's secrets and allowed addresses
   */
  "POST /apps/{slug}/reverify": {
    request: {
      params: {
        slug: string;
      };
    };
    result: {
      released: number;
    };
  };
  /**
   * Read the key that a handshake offered; saving it in provider_secrets confirms it
   */
  "GET /apps/{slug}/offered-secret": {
    request: {
      params: {
        slug: string;
      };
    };
    result: {
      offered_secret: string | null;
      offered_at: string | null;
    };
  };
  /**
   * Register an app's inbound URL at a provider, and store the signing secret
   */
  "POST /connect": {
    request: {
      body: {
        /**
         * The provider's API key. Never read back.
         */
        key: string;
        /**
         * An app's slug. Without one, an app is made.
         */
        app?: string | null;
        /**
         * A repository, such as owner/name, or an organisation.
         */
        target?: string | null;
        /**
         * Where the key's prefix does not tell: one of stripe, github, paddle, gitlab, gitea.
         */
        provider?: string | null;
        /**
         * The API of a self-hosted or sandbox server.
         */
        api_url?: string | null;
        /**
         * The provider's names. By default all of them, or on a repeat those that it has.
         *
         * @minItems 1
         * @maxItems 500
         */
        events?: string[];
        /**
         * Keeps the key, sealed, to recover events that never arrive. For Stripe, GitHub and Paddle.
         */
        reconcile?: boolean;
      };
    };
    result: {
      app: App;
      connection: Connection;
      warnings: string[];
    };
  };
  /**
   * Read an app's connection to its provider
   */
  "GET /apps/{slug}/connection": {
    request: {
      params: {
        slug: string;
      };
    };
    result: {
      connection: Connection;
    };
  };
  /**
   * Forget an app's connection and its key; the webhook stays, and events keep coming
   */
  "DELETE /apps/{slug}/connection": {
    request: {
      params: {
        slug: string;
      };
    };
    result: null;
  };
  /**
   * Read the provider's log now, and recover the events that never arrived
   */
  "POST /apps/{slug}/reconcile": {
    request: {
      params: {
        slug: string;
      };
      headers?: {
        /**
         * A request sent twice with one key, within a day, is carried out once.
         */
        "Idempotency-Key"?: string;
      };
      body?: {
        /**
         * By default, from where the last round ended. At most 30 days are read.
         */
        since?: string;
      };
    };
    result: {
      job: Job;
    };
  };
  /**
   * List events, newest first
   */
  "GET /events": {
    request: {
      query?: {
        limit?: number;
        /**
         * The nextCursor of the page before.
         */
        cursor?: string;
        /**
         * One or more, separated by commas: queued, retrying, success, failed, circuit_open, rejected, quota_exceeded.
         */
        status?: string | string[];
        /**
         * One or more of delivered, stored, filtered, skipped, pull_failed. Statuses that are given beside success still count.
         */
        outcome?: string | string[];
        /**
         * A type, or a pattern such as invoice.*
         */
        event_type?: string;
        /**
         * Events with a delivery to it. status and response_status are then those of its latest delivery.
         */
        destination_id?: string;
        /**
         * Of the latest attempt: a status such as 500, a class such as 5xx, or none for no answer.
         */
        response_status?: string | number;
        /**
         * Text in the body, in any case, or an event's id. A call opens bodies for about a second.
         */
        q?: string;
        /**
         * The whole value of one of the app's search keys.
         */
        key?: string | number;
        app_slug?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        since?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        until?: string;
        /**
         * A filter, as JSON. It opens bodies, as q does.
         */
        filter?:
          | string
          | {
              [k: string]: unknown;
            };
        /**
         * Events' ids, separated by commas.
         */
        ids?: string;
      };
    };
    result: {
      events: Event[];
      /**
       * A search may give one with a short or empty page.
       */
      nextCursor: string | null;
      /**
       * The arrival of the last event looked at, if more follow.
       */
      searchedBackTo: string | null;
    };
  };
  /**
   * List an app's events that have not reached every destination
   */
  "GET /apps/{slug}/events/undelivered": {
    request: {
      params: {
        slug: string;
      };
      query?: {
        limit?: number;
        /**
         * The nextCursor of the page before.
         */
        cursor?: string;
      };
    };
    result: {
      events: Event[];
      /**
       * A search may give one with a short or empty page.
       */
      nextCursor: string | null;
      /**
       * The arrival of the last event looked at, if more follow.
       */
      searchedBackTo: string | null;
    };
  };
  /**
   * Read an event with its deliveries and attempts and, from the rung read, its request
   */
  "GET /events/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      event: FullEvent;
    };
  };
  /**
   * Delete an event with its deliveries and attempts
   */
  "DELETE /events/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: null;
  };
  /**
   * Download an event's exact body
   */
  "GET /events/{id}/body": {
    request: {
      params: {
        id: string;
      };
    };
    result: Uint8Array;
  };
  /**
   * Send an event again
   */
  "POST /events/{id}/replay": {
    request: {
      params: {
        id: string;
      };
      headers?: {
        /**
         * A request sent twice with one key, within a day, is carried out once.
         */
        "Idempotency-Key"?: string;
      };
      body?: {
        destination_id?: string;
        /**
         * Skips each destination that has already accepted the event.
         */
        only_undelivered?: boolean;
      };
    };
    result: {
      /**
       * False where only_undelivered left nothing to send.
       */
      queued: boolean;
    };
  };
  /**
   * Send failed events, oldest first, to the destinations that lack them
   */
  "POST /apps/{slug}/replay-failed": {
    request: {
      params: {
        slug: string;
      };
      query?: {
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        since?: string;
        limit?: number;
      };
      headers?: {
        /**
         * A request sent twice with one key, within a day, is carried out once.
         */
        "Idempotency-Key"?: string;
      };
      body?: {
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        since?: string;
        limit?: number;
      };
    };
    result: {
      replayed: number;
      more: boolean;
    };
  };
  /**
   * Replay a selection of events, such as those received in a range of time
   */
  "POST /apps/{slug}/replay": {
    request: {
      params: {
        slug: string;
      };
      headers?: {
        /**
         * A request sent twice with one key, within a day, is carried out once.
         */
        "Idempotency-Key"?: string;
      };
      body?: {
        /**
         * One or more, separated by commas: queued, retrying, success, failed, circuit_open, rejected, quota_exceeded.
         */
        status?: string | string[];
        /**
         * One or more of delivered, stored, filtered, skipped, pull_failed. Statuses that are given beside success still count.
         */
        outcome?: string | string[];
        /**
         * A type, or a pattern such as invoice.*
         */
        event_type?: string;
        /**
         * Events with a delivery to it. status and response_status are then those of its latest delivery.
         */
        destination_id?: string;
        /**
         * Of the latest attempt: a status such as 500, a class such as 5xx, or none for no answer.
         */
        response_status?: string | number;
        /**
         * Text in the body, in any case, or an event's id. A call opens bodies for about a second.
         */
        q?: string;
        /**
         * The whole value of one of the app's search keys.
         */
        key?: string | number;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        from?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        to?: string;
        /**
         * Patterns in Hookdeck's syntax. Every part that is given must match.
         */
        filter?: {
          body?: FilterPattern;
          headers?: FilterPattern;
          query?: FilterPattern;
          path?: FilterPattern;
        };
        /**
         * @minItems 1
         * @maxItems 1000
         */
        ids?: string[];
        dry_run?: boolean;
        /**
         * The next_cursor of the dry run before. Add the two counts together.
         */
        cursor?: string;
        /**
         * Skips each destination that has already accepted the event.
         */
        only_undelivered?: boolean;
        rate_per_s?: number;
      };
    };
    result:
      | {
          matched: number;
          /**
           * False where there was no time to open every body.
           */
          exact: boolean;
          /**
           * Present where older events have been left out of the counts.
           */
          next_cursor?: string;
          /**
           * Present where q or filter could not read some bodies, whose events are left out.
           */
          unread?: number;
          /**
           * The first 100 of those events.
           */
          unread_ids?: string[];
          /**
           * For each destination id.
           */
          deliveries: {
            [k: string]: number;
          };
        }
      | {
          replay: Replay;
        };
  };
  /**
   * List the latest range replays
   */
  "GET /replays": {
    request: object;
    result: {
      replays: Replay[];
    };
  };
  /**
   * Read a range replay's progress
   */
  "GET /replays/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      replay: Replay;
    };
  };
  /**
   * Stop a range replay, and take back the deliveries that have not begun
   */
  "POST /replays/{id}/cancel": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      replay: Replay;
    };
  };
  /**
   * Erase a selection of events, with all that is stored of them
   */
  "POST /apps/{slug}/erase": {
    request: {
      params: {
        slug: string;
      };
      headers?: {
        /**
         * A request sent twice with one key, within a day, is carried out once.
         */
        "Idempotency-Key"?: string;
      };
      body?: {
        /**
         * One or more, separated by commas: queued, retrying, success, failed, circuit_open, rejected, quota_exceeded.
         */
        status?: string | string[];
        /**
         * One or more of delivered, stored, filtered, skipped, pull_failed. Statuses that are given beside success still count.
         */
        outcome?: string | string[];
        /**
         * A type, or a pattern such as invoice.*
         */
        event_type?: string;
        /**
         * Events with a delivery to it. status and response_status are then those of its latest delivery.
         */
        destination_id?: string;
        /**
         * Of the latest attempt: a status such as 500, a class such as 5xx, or none for no answer.
         */
        response_status?: string | number;
        /**
         * Text in the body, in any case, or an event's id. A call opens bodies for about a second.
         */
        q?: string;
        /**
         * The whole value of one of the app's search keys.
         */
        key?: string | number;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        from?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        to?: string;
        /**
         * Patterns in Hookdeck's syntax. Every part that is given must match.
         */
        filter?: {
          body?: FilterPattern;
          headers?: FilterPattern;
          query?: FilterPattern;
          path?: FilterPattern;
        };
        /**
         * @minItems 1
         * @maxItems 1000
         */
        ids?: string[];
        dry_run?: boolean;
        /**
         * The next_cursor of the dry run before. Add the two counts together.
         */
        cursor?: string;
        /**
         * Every event of the app, in place of a selection.
         */
        all?: boolean;
      };
    };
    result:
      | {
          matched: number;
          /**
           * False where there was no time to open every body.
           */
          exact: boolean;
          /**
           * Present where older events have been left out of the counts.
           */
          next_cursor?: string;
          /**
           * Present where q or filter could not read some bodies, whose events are left out.
           */
          unread?: number;
          /**
           * The first 100 of those events.
           */
          unread_ids?: string[];
        }
      | {
          job: Job;
        };
  };
  /**
   * List the latest jobs: long work, such as a replay or a deletion
   */
  "GET /jobs": {
    request: object;
    result: {
      jobs: Job[];
    };
  };
  /**
   * Read a job's progress
   */
  "GET /jobs/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      job: Job;
    };
  };
  /**
   * Stop a job; one that has ended stays as it is
   */
  "POST /jobs/{id}/cancel": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      job: Job;
    };
  };
  /**
   * Fail a delivery that is still waiting
   */
  "POST /deliveries/{id}/cancel": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      delivery: Delivery;
    };
  };
  /**
   * Try a destination's waiting deliveries now, spending no attempts
   */
  "POST /apps/{slug}/destinations/{id}/retry": {
    request: {
      params: {
        slug: string;
        id: string;
      };
    };
    result: {
      queued: true;
    };
  };
  /**
   * Confirm a mailto: channel, with the token from the link that was mailed to it
   */
  "POST /alert-channels/confirm": {
    request: {
      body: {
        token: string;
      };
    };
    result: {
      email: string;
    };
  };
  /**
   * Send a test alert to every channel
   */
  "POST /alert-channels/test": {
    request: object;
    result: {
      queued: true;
    };
  };
  /**
   * Stop sending alerts to a channel
   */
  "DELETE /alert-channels/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: null;
  };
  /**
   * Count events by status, in equal spans of time
   */
  "GET /stats/events": {
    request: {
      query: {
        /**
         * One or more, separated by commas: queued, retrying, success, failed, circuit_open, rejected, quota_exceeded.
         */
        status?: string | string[];
        /**
         * One or more of delivered, stored, filtered, skipped, pull_failed. Statuses that are given beside success still count.
         */
        outcome?: string | string[];
        /**
         * A type, or a pattern such as invoice.*
         */
        event_type?: string;
        /**
         * Events with a delivery to it. status and response_status are then those of its latest delivery.
         */
        destination_id?: string;
        /**
         * Of the latest attempt: a status such as 500, a class such as 5xx, or none for no answer.
         */
        response_status?: string | number;
        /**
         * Text in the body, in any case, or an event's id. A call opens bodies for about a second.
         */
        q?: string;
        /**
         * The whole value of one of the app's search keys.
         */
        key?: string | number;
        app_slug?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        since: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        until: string;
        /**
         * A filter, as JSON. It opens bodies, as q does.
         */
        filter?:
          | string
          | {
              [k: string]: unknown;
            };
        /**
         * Events' ids, separated by commas.
         */
        ids?: string;
        buckets?: number;
        /**
         * The nextCursor of the call before. Add the two charts together.
         */
        cursor?: string;
      };
    };
    result: {
      bucket_ms: number;
      buckets: {
        start: string;
        end: string;
        counts: {
          queued?: number;
          retrying?: number;
          success?: number;
          failed?: number;
          circuit_open?: number;
          rejected?: number;
          quota_exceeded?: number;
        };
        /**
         * These add up to counts.success.
         */
        outcomes: {
          delivered?: number;
          stored?: number;
          filtered?: number;
          skipped?: number;
          pull_failed?: number;
        };
      }[];
      /**
       * Set where q or filter left older events uncounted.
       */
      nextCursor: string | null;
    };
  };
  /**
   * Count a destination's attempts by response, with their durations, in equal spans of time
   */
  "GET /apps/{slug}/destinations/{id}/stats": {
    request: {
      params: {
        slug: string;
        id: string;
      };
      query?: {
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        since?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        until?: string;
        buckets?: number;
      };
    };
    result: {
      bucket_ms: number;
      buckets: {
        start: string;
        end: string;
        attempts: number;
        /**
         * Attempts by their status, or none for no answer.
         */
        responses: {
          [k: string]: number;
        };
        /**
         * From 100 ms, these two are rounded up to two digits.
         */
        duration_p50_ms: number | null;
        duration_p99_ms: number | null;
      }[];
    };
  };
  /**
   * Read each destination's state, backlog and oldest waiting event
   */
  "GET /apps/{slug}/health": {
    request: {
      params: {
        slug: string;
      };
    };
    result: {
      destinations: DestinationHealth[];
    };
  };
  /**
   * Read every destination's backlog, oldest wait and state, for Prometheus
   */
  "GET /metrics": {
    request: object;
    result: string;
  };
  /**
   * List API keys
   */
  "GET /api-keys": {
    request: object;
    result: {
      keys: ApiKey[];
    };
  };
  /**
   * Create an API key, which is shown this once
   */
  "POST /api-keys": {
    request: {
      body?: {
        name?: string;
        scope?: "monitor" | "read" | "operate" | "configure" | "write";
        /**
         * The slugs of the only apps that may be reached. Null is every app.
         *
         * @minItems 1
         * @maxItems 100
         */
        apps?: string[] | null;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        expires_at?: string | null;
      };
    };
    result: {
      key: ApiKey;
      api_key: string;
    };
  };
  /**
   * Revoke an API key
   */
  "PATCH /api-keys/{id}/revoke": {
    request: {
      params: {
        id: string;
      };
    };
    result: {
      key: ApiKey;
    };
  };
  /**
   * Say what the caller may do, and in which account
   */
  "GET /access": {
    request: object;
    result: Access;
  };
  /**
   * List the account's people
   */
  "GET /members": {
    request: object;
    result: {
      members: Member[];
    };
  };
  /**
   * Change a member's role or apps, revoking the keys they made that could do more
   */
  "PATCH /members/{id}": {
    request: {
      params: {
        id: string;
      };
      body?: {
        role?: "monitor" | "read" | "operate" | "configure" | "owner";
        /**
         * The slugs of the only apps that may be reached. Null is every app.
         *
         * @minItems 1
         * @maxItems 100
         */
        apps?: string[] | null;
      };
    };
    result: {
      member: Member;
    };
  };
  /**
   * Remove a member, revoking the keys they made
   */
  "DELETE /members/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: null;
  };
  /**
   * List who changed, replayed or erased what, newest first
   */
  "GET /audit": {
    request: {
      query?: {
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        since?: string;
        /**
         * RFC 3339 in any offset, or a date, which means midnight UTC.
         */
        until?: string;
        /**
         * Such as destination.update, or destination for all of its.
         */
        action?: string;
        /**
         * A key's or a member's.
         */
        actor_id?: string;
        limit?: number;
        /**
         * The nextCursor of the page before.
         */
        cursor?: string;
      };
    };
    result: {
      entries: AuditEntry[];
      nextCursor: string | null;
    };
  };
  /**
   * Check that no entry has been edited or removed in the database
   */
  "GET /audit/verify": {
    request: {
      query?: {
        /**
         * The next_cursor of the call before.
         */
        cursor?: number;
      };
    };
    result: {
      intact: boolean;
      /**
       * How many were found whole.
       */
      entries: number;
      /**
       * The id of the entry that was edited or that follows a gap, or end if the latest are missing.
       */
      broken_at: string | null;
      /**
       * The latest entry's number and hash, to keep elsewhere.
       */
      head: string | null;
      /**
       * Present where later entries are yet to be checked.
       */
      next_cursor?: number;
    };
  };
  /**
   * Read the plan's limits and how much of each is used
   */
  "GET /usage": {
    request: object;
    result: {
      plan: "free" | "pro" | "scale";
      limits: {
        attempts: number;
        retention_days: number;
        max_timeout_s: number;
        apps: number;
        destinations_per_app: number;
        /**
         * Null is no limit.
         */
        events_per_month: number | null;
        /**
         * Null is no limit.
         */
        stored_bytes: number | null;
        /**
         * Null is no limit.
         */
        replayed_per_day: number | null;
      };
      events_this_month: number;
      /**
       * Null for someone who is limited to some apps.
       */
      stored_bytes: number | null;
      /**
       * Null for someone who is limited to some apps.
       */
      replayed_today: number | null;
      apps: number;
      expires_at: string | null;
    };
  };
  /**
   * Delete the account with all its apps, events and keys
   */
  "DELETE /account": {
    request: object;
    result: null;
  };
  /**
   * Send test events to a built-in destination that is down and then comes back
   */
  "POST /drills": {
    request: object;
    result: {
      app_slug: string;
      started_at: string;
      recovers_at: string;
      event_ids: string[];
    };
  };
  /**
   * Time two signed test requests to a destination, against providers' deadlines
   */
  "POST /apps/{slug}/destinations/{id}/timeout-check": {
    request: {
      params: {
        slug: string;
        id: string;
      };
    };
    result: {
      cold: {
        duration_ms: number;
        response_status: number | null;
        error: string | null;
      };
      warm: {
        duration_ms: number;
        response_status: number | null;
        error: string | null;
      };
      /**
       * The destination's own.
       */
      timeout_s: number;
      deadlines: {
        provider: string;
        seconds: number;
        /**
         * True where the provider publishes no deadline.
         */
        estimated: boolean;
        /**
         * Answered, with no 5xx, within both the deadline and timeout_s.
         */
        cold_ok: boolean;
        warm_ok: boolean;
      }[];
    };
  };
  /**
   * List accounts, newest first
   */
  "GET /admin/accounts": {
    request: {
      query?: {
        limit?: number;
        cursor?: string;
      };
    };
    result: {
      accounts: Account[];
      nextCursor: string | null;
    };
  };
  /**
   * Set the plan of an account, named by its id or slug, or suspend or unsuspend it
   */
  "PATCH /admin/accounts/{account}": {
    request: {
      params: {
        account: string;
      };
      body?: {
        plan?: string;
        suspended?: boolean;
      };
    };
    result: {
      account: Account;
    };
  };
  /**
   * Read the relay's health figures, even while its database is away
   */
  "GET /admin/health": {
    request: object;
    result: {
      /**
       * While it is false, only `spool` is known.
       */
      database_up: boolean;
      /**
       * From a recent event's last byte to the start of its write. Null with no recent event.
       */
      acknowledgement: {
        samples: number;
        median_ms: number;
        p99_ms: number;
      } | null;
      /**
       * From a recent event's arrival to its first attempt.
       */
      delivery_lag: {
        samples: number;
        median_ms: number;
        p99_ms: number;
      } | null;
      /**
       * For how long the most overdue delivery has been due, and whose it is.
       */
      backlog: {
        age_ms: number;
        account_id: string | null;
      } | null;
      last_sweep_at: string | null;
      /**
       * On Node, that of the process that answers. Null if it cannot be read.
       */
      spool: {
        events: number;
        bytes: number;
        oldest_at: string | null;
        set_aside: number;
      } | null;
    };
  };
  /**
   * Take one step of moving all stored data to the first encryption key
   */
  "POST /admin/reseal": {
    request: {
      body?: {
        cursor?: string | null;
        ignore_unopenable?: boolean;
      };
    };
    result: {
      /**
       * Call again while running, or after wait_ms. Blocked: only unopenable envelopes are left. Done: no other key is needed.
       */
      state: "running" | "waiting" | "blocked" | "done";
      /**
       * Of the first key, to which everything is moved.
       */
      key_id: string;
      /**
       * For the next call. Null starts a new pass.
       */
      cursor: string | null;
      /**
       * In this step.
       */
      resealed: number;
      unopenable: {
        table: string;
        id: string;
        cause: string;
      }[];
      pass: {
        checked: number;
        estimated_total: number;
      } | null;
      waiting: {
        on: "old_key" | "spool";
        wait_ms: number;
      } | null;
    };
  };
  /**
   * Say who is signed in, which accounts are theirs, and how one may sign in
   */
  "GET /session": {
    request: object;
    result: {
      user: {
        id: string;
        email: string;
      } | null;
      accounts: {
        id: string;
        name: string;
        plan: "free" | "pro" | "scale";
        createdAt: string;
      }[];
      signup_open: boolean;
      github: boolean;
      oidc: boolean;
      mail: boolean;
    };
  };
  /**
   * Make a new claim link for an unclaimed account, which replaces the one before
   */
  "POST /claim-link": {
    request: object;
    result: {
      claim_url: string;
    };
  };
  /**
   * Show the endpoint that a claim link is for
   */
  "GET /claims/{token}": {
    request: {
      params: {
        token: string;
      };
    };
    result: {
      inbound_url: string | null;
      app_slug: string | null;
      expires_at: string | null;
    };
  };
  /**
   * Invite someone by a link, which is shown this once, and mailed to `email` where mail is set up
   */
  "POST /invitations": {
    request: {
      body: {
        role: "monitor" | "read" | "operate" | "configure" | "owner";
        /**
         * The slugs of the only apps that may be reached. Null is every app.
         *
         * @minItems 1
         * @maxItems 100
         */
        apps?: string[] | null;
        email?: string | null;
      };
    };
    result: {
      invitation: Invitation;
      invite_url: string;
      mailed: boolean;
    };
  };
  /**
   * List the invitations that can still be accepted
   */
  "GET /invitations": {
    request: object;
    result: {
      invitations: Invitation[];
    };
  };
  /**
   * Withdraw an invitation
   */
  "DELETE /invitations/{id}": {
    request: {
      params: {
        id: string;
      };
    };
    result: null;
  };
  /**
   * Show what an invitation's link offers
   */
  "GET /invitations/{token}/preview": {
    request: {
      params: {
        token: string;
      };
    };
    result: {
      invitation: Invitation;
      account_name: string | null;
    };
  };
  /**
   * Give a person a new random password, which is shown this once, and sign them out
   */
  "POST /admin/reset-password": {
    request: {
      body: {
        email: string;
      };
    };
    result: {
      email: string;
      password: string;
    };
  };
}
export interface App {
  id: string;
  slug: string;
  name: string;
  source: string | null;
  inboundUrl: string;
  previousSlugs: string[];
  createdAt: string;
  dedupe: boolean;
  dedupeKey: string | null;
  split: true | string | null;
  reply: {
    status: number;
    content_type: string;
    body: string;
  } | null;
  allowedAddresses: string[] | null;
  retentionDays: number | null;
  providerSecretCount: number;
  /**
   * Whether it has a connection to its provider.
   */
  connected: boolean;
  searchKeys: string[];
  /**
   * False while the stored events are being indexed.
   */
  searchKeysReady: boolean;
  expectEvery: string | null;
  warnings: string[];
  destinations: Destination[];
}
export interface Destination {
  id: string;
  has_signing_secret: boolean;
  signing_secret_hint: string;
  kind: "http" | "pull" | "mail" | "sqs" | "s3" | "amqp";
  url: string | null;
  /**
   * Secrets read back masked. Sending the mask back keeps one, at the same origin.
   */
  auth: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
  tls: Tls;
  exchange: string | null;
  routing_key: string | null;
  /**
   * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
   */
  signature: "anyhook" | "standard-webhooks";
  no_retry_on: string[] | null;
  pull: boolean;
  timeout_s: number;
  headers: {
    [k: string]: string;
  };
  resign: boolean;
  transform: Transform;
  /**
   * Unique in its app, whatever the case.
   */
  name: string | null;
  /**
   * False pauses: deliveries wait, and spend no attempts.
   */
  enabled: boolean;
  /**
   * One retry for each wait.
   */
  retry_schedule: string[] | null;
  /**
   * A wait before an event's first attempt.
   */
  delay: string | null;
  /**
   * False leaves out the sender's extra path and query.
   */
  forward_path: boolean;
  /**
   * @minItems 1
   * @maxItems 100
   */
  event_types: string[] | null;
  /**
   * Dotted JSON paths, and the values that they must all equal.
   */
  match: {
    [k: string]: string | number | boolean | null;
  } | null;
  /**
   * Patterns in Hookdeck's syntax. Every part that is given must match.
   */
  filter: {
    body?: FilterPattern;
    headers?: FilterPattern;
    query?: FilterPattern;
    path?: FilterPattern;
  } | null;
  max_concurrency: number | null;
  rate_per_s: number | null;
  /**
   * A dotted JSON path, header:<name>, or *.
   */
  order_key: string | null;
  /**
   * Alerts when an event has waited this long. 10m unless it is a pull destination.
   */
  alert_after: string | null;
  /**
   * Only in the answer that creates the destination.
   */
  signing_secret?: string;
}
export interface BasicAuth {
  type: "basic";
  username: string;
  password: string;
}
export interface OAuth2Auth {
  type: "oauth2";
  token_url: string;
  client_id: string;
  client_secret: string;
  scope?: string;
  audience?: string;
  /**
   * Where the token server wants the client's id and secret.
   */
  credentials_in?: "header" | "body";
}
export interface AwsAuth {
  type: "aws";
  access_key_id: string;
  secret_access_key: string;
  region: string;
  /**
   * By default that of the kind; for http, lambda at a function URL and otherwise execute-api.
   */
  service?: string;
}
export interface GoogleAuth {
  type: "google";
  /**
   * The service account's key file, as text or as an object.
   */
  service_account:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * The origin of the destination's URL by default.
   */
  audience?: string;
}
export interface AppDefinition {
  /**
   * The slug by default.
   */
  name?: string;
  /**
   * A name from GET /providers. Without one, no signature is checked.
   */
  source?: string | null;
  /**
   * Any may match. Never read back.
   *
   * @maxItems 10
   */
  provider_secrets?: string[] | null;
  provider_options?: {
    [k: string]: unknown;
  } | null;
  dedupe?: boolean;
  /**
   * A dotted path or header:<name> that identifies an event, in place of the provider's id.
   */
  dedupe_key?: string | null;
  /**
   * Makes an event of each item of a batch: true for the provider's list or an array, or a dotted path.
   */
  split?: boolean | string | null;
  /**
   * Acknowledges each event, in place of the provider's reply.
   */
  reply?: {
    status?: number;
    content_type?: string;
    body?: string;
  } | null;
  /**
   * Other senders are refused, and kept as rejected. An empty list allows any.
   *
   * @maxItems 200
   */
  allowed_addresses?: string[] | null;
  /**
   * Shorter than the plan's period.
   */
  retention_days?: number | null;
  /**
   * Dotted paths or header:<name>, whose values `key` then finds.
   *
   * @maxItems 5
   */
  search_keys?: string[] | null;
  /**
   * Alerts when no event has been accepted for this long.
   */
  expect_every?: string | null;
  destinations?: {
    /**
     * http, sqs, s3 and amqp need a url. With pull, a client fetches deliveries and reports each result. It cannot change.
     */
    kind?: "http" | "pull" | "sqs" | "s3" | "amqp";
    /**
     * True is another way to write the kind pull.
     */
    pull?: boolean;
    /**
     * A user part is sent as Basic authentication, and reads back masked.
     */
    url?: string | null;
    /**
     * Secrets read back masked. Sending the mask back keeps one, at the same origin.
     */
    auth?: BasicAuth | OAuth2Auth | AwsAuth | GoogleAuth | null;
    tls?: Tls;
    /**
     * For amqp. Without one, routing_key names a queue.
     */
    exchange?: string | null;
    /**
     * For amqp.
     */
    routing_key?: string | null;
    /**
     * The deadline of one attempt.
     */
    timeout_s?: number;
    /**
     * Added to each request. Values read back masked; sending the mask back keeps the value.
     */
    headers?: {
      [k: string]: string;
    } | null;
    /**
     * Refresh the provider's own signature.
     */
    resign?: boolean;
    /**
     * Your own, in place of a generated one. Changing it is a rotation.
     */
    signing_secret?: string;
    /**
     * standard-webhooks also sends webhook-id, webhook-timestamp and webhook-signature.
     */
    signature?: "anyhook" | "standard-webhooks";
    /**
     * Answers that fail a delivery at once. 4xx leaves out 408 and 429.
     */
    no_retry_on?: string | number | (string | number)[] | null;
    transform?: Transform;
    name: string;
    /**
     * False pauses: deliveries wait, and spend no attempts.
     */
    enabled?: boolean;
    /**
     * One retry for each wait.
     */
    retry_schedule?: string[] | null;
    /**
     * A wait before an event's first attempt.
     */
    delay?: string | null;
    /**
     * False leaves out the sender's extra path and query.
     */
    forward_path?: boolean;
    /**
     * @minItems 1
     * @maxItems 100
     */
    event_types?: string[] | null;
    /**
     * Dotted JSON paths, and the values that they must all equal.
     */
    match?: {
      [k: string]: string | number | boolean | null;
    } | null;
    /**
     * Patterns in Hookdeck's syntax. Every part that is given must match.
     */
    filter?: {
      body?: FilterPattern;
      headers?: FilterPattern;
      query?: FilterPattern;
      path?: FilterPattern;
    } | null;
    max_concurrency?: number | null;
    rate_per_s?: number | null;
    /**
     * A dotted JSON path, header:<name>, or *.
     */
    order_key?: string | null;
    /**
     * Alerts when an event has waited this long. 10m unless it is a pull destination.
     */
    alert_after?: string | null;
  }[];
}
export interface Change {
  action: "create" | "update" | "delete";
  type: "app" | "destination" | "alert_channel";
  name: string;
  /**
   * Of a secret, it says only that it changed.
   */
  fields: {
    [k: string]: {
      from?: unknown;
      to?: unknown;
    };
  };
  /**
   * The waiting deliveries that a deletion fails.
   */
  failed_deliveries?: number;
  /**
   * The events that are older than a shortened retention. Each goes once it has ended.
   */
  deleted_events?: number;
}
export interface DestinationHealth {
  id: string;
  state: "healthy" | "failing" | "stalled" | "circuit_open" | "paused";
  failuresInARow: number;
  backlog: number;
  oldestWaitingAt: string | null;
  oldestWaitingEventId: string | null;
  nextProbeAt: string | null;
}
export interface AlertChannel {
  id: string;
  url: string;
  signing_secret_hint: string;
  /**
   * False for a mailto: channel until its link has been used.
   */
  confirmed: boolean;
}
export interface DestinationTest {
  succeeded: boolean;
  response_status: number | null;
  response_body: string | null;
  error: string | null;
  duration_ms: number;
  /**
   * What its script logged. Null where none ran.
   */
  logs: string[] | null;
  /**
   * What its script returned. Null where it failed or skipped.
   */
  sent: {
    method: string;
    path: string;
    query: string;
    /**
     * Without the relay's and the destination's own.
     */
    headers: {
      [k: string]: string;
    };
    body: string;
    bodyBytes: number;
    /**
     * Whether body is only the first 4 KiB.
     */
    truncated: boolean;
  } | null;
}
export interface PulledDelivery {
  /**
   * To be sent back with the result.
   */
  lease: string;
  event_id: string;
  event_type: string | null;
  attempt: number;
  /**
   * With no result 10 seconds after this, it is handed out again.
   */
  timeout_s: number;
  method: string;
  /**
   * What followed the inbound URL, or empty.
   */
  path: string;
  /**
   * Without the question mark.
   */
  query: string | null;
  /**
   * Signed as of this answer.
   */
  headers: {
    [k: string]: string;
  };
  body_base64: string;
}
export interface TransformTrial {
  /**
   * What would be signed and sent. Null where the script skipped or failed.
   */
  request: {
    method: string;
    /**
     * Set where the script gave a URL in place of path and query.
     */
    url: string | null;
    path: string;
    query: string;
    headers: {
      [k: string]: string;
    };
    body: string;
  } | null;
  /**
   * Whether that differs from what would be sent with no script.
   */
  changed: boolean;
  skipped: boolean;
  logs: string[];
  error: string | null;
  /**
   * The line of the error, where it is known.
   */
  line: number | null;
}
export interface Provider {
  name: string;
  title: string;
  secret: string;
  scheme: string;
  toleranceSeconds: number | null;
  resigns: boolean;
  detected: boolean;
  batch: string | null;
  eventType: string | null;
  eventId: string | null;
  handshake: string | null;
  reply: string;
  responseDeadlineSeconds: number | null;
  retries: string | null;
  options: {
    name: string;
    required: boolean;
    description: string;
  }[];
  verifiedBy: string[];
  sdk: string | null;
  notes: string | null;
}
export interface Connection {
  provider: string;
  target: string | null;
  apiUrl: string;
  /**
   * The provider's id for the webhook that the relay made.
   */
  webhookId: string;
  /**
   * Whether the key is kept, and the provider's log is read.
   */
  reconcile: boolean;
  /**
   * How far the log has been read.
   */
  checkedUpTo: string | null;
  recovered: number;
  /**
   * Missing events that were too large, or that the provider did not keep.
   */
  unrecoverable: number;
  /**
   * A period that left the provider's log before it was read. Events of that time may be missing.
   */
  gap: {
    from: string;
    to: string;
  } | null;
  error: string | null;
}
export interface Job {
  /**
   * For a replay or a deletion, the id of the replay or of what was deleted.
   */
  id: string;
  /**
   * replay, erase, reconcile, index_search_keys, delete_app or delete_destination. More may be added.
   */
  type: string;
  status: "running" | "done" | "cancelled" | "failed";
  createdAt: string;
  /**
   * Its counts so far.
   */
  result: {
    [k: string]: number;
  };
  /**
   * Why it failed or, while it runs, that its last step did.
   */
  error: string | null;
}
export interface Event {
  id: string;
  appSlug: string;
  receivedAt: string;
  source: string;
  eventType: string | null;
  status: "queued" | "retrying" | "success" | "failed" | "circuit_open" | "rejected" | "quota_exceeded";
  /**
   * What the status success stands for, and otherwise null.
   */
  outcome: "delivered" | "stored" | "filtered" | "skipped" | "pull_failed" | null;
  deliveryState: "stored" | "forwarded";
  signatureValid: boolean | null;
  /**
   * Made by the outage drill.
   */
  test: boolean;
  /**
   * It never arrived, and was read from its provider's log.
   */
  recovered: boolean;
  /**
   * How many more copies of it came. None of them was delivered.
   */
  duplicates: number;
  lastDuplicateAt: string | null;
  deliveryAttempts: number;
  /**
   * This and the next two describe the latest attempt.
   */
  outboundUrl: string | null;
  outboundStatus: number | null;
  latencyMs: number | null;
  /**
   * With destination_id: of its latest delivery.
   */
  destinationStatus?: "queued" | "retrying" | "success" | "failed" | "circuit_open" | "rejected" | "quota_exceeded";
  destinationResponseStatus?: number | null;
}
export interface FullEvent {
  id: string;
  appSlug: string;
  receivedAt: string;
  source: string;
  eventType: string | null;
  status: "queued" | "retrying" | "success" | "failed" | "circuit_open" | "rejected" | "quota_exceeded";
  /**
   * What the status success stands for, and otherwise null.
   */
  outcome: "delivered" | "stored" | "filtered" | "skipped" | "pull_failed" | null;
  deliveryState: "stored" | "forwarded";
  signatureValid: boolean | null;
  /**
   * Made by the outage drill.
   */
  test: boolean;
  /**
   * It never arrived, and was read from its provider's log.
   */
  recovered: boolean;
  /**
   * How many more copies of it came. None of them was delivered.
   */
  duplicates: number;
  lastDuplicateAt: string | null;
  deliveryAttempts: number;
  /**
   * This and the next two describe the latest attempt.
   */
  outboundUrl: string | null;
  outboundStatus: number | null;
  latencyMs: number | null;
  method: string;
  /**
   * What followed the inbound URL, or empty.
   */
  path: string;
  /**
   * Without the question mark.
   */
  query: string;
  inboundHeaders: {
    [k: string]: string;
  };
  /**
   * Null if binary or over 1 MiB.
   */
  inboundBody: string | null;
  bodyBytes: number;
  rejectionReason: string | null;
  /**
   * The check that it failed.
   */
  rejectedFor: "signature" | "address" | null;
  /**
   * For an item that was split from a batch: its place there, from 1, and the batch's size.
   */
  batch: {
    position: number;
    items: number;
  } | null;
  /**
   * Why it is one event although its app had split.
   */
  notSplitReason: string | null;
  /**
   * Those whose filters kept it out.
   */
  filteredDestinationIds: string[];
  deliveries: Delivery[];
}
export interface Delivery {
  id: string;
  destinationId: string;
  status: "queued" | "retrying" | "success" | "skipped" | "failed" | "circuit_open" | "superseded";
  replay: boolean;
  nextAttemptAt: string | null;
  /**
   * Null once it has ended, and during an attempt.
   */
  waitingFor: {
    destinationId: string;
    reason: "paused" | "circuit_open" | "order_key" | "retry" | "delay" | "pull_client" | "in_line";
    /**
     * Its own retry, the next probe, or the retry of the event before it.
     */
    nextAttemptAt: string | null;
    /**
     * The event at the head of its order key.
     */
    behindEventId: string | null;
  } | null;
  attempts: {
    number: number;
    /**
     * False for a probe or an early try, which spends no attempt.
     */
    counted: boolean;
    /**
     * The destination's URL at the time.
     */
    url: string | null;
    startedAt: string;
    durationMs: number;
    responseStatus: number | null;
    responseBody: string | null;
    error: string | null;
    /**
     * The destination's script chose to send nothing.
     */
    skipped: boolean;
    /**
     * Its script failed, so nothing was sent. error says why.
     */
    scriptFailed: boolean;
    /**
     * What its script logged. Null where none ran.
     */
    logs: string[] | null;
    /**
     * What its script returned, from the rung read.
     */
    sent: {
      method: string;
      path: string;
      query: string;
      /**
       * Without the relay's and the destination's own.
       */
      headers: {
        [k: string]: string;
      };
      body: string;
      bodyBytes: number;
      /**
       * Whether body is only the first 4 KiB.
       */
      truncated: boolean;
    } | null;
  }[];
}
export interface Replay {
  id: string;
  appSlug: string;
  status: "running" | "done" | "cancelled";
  total: number;
  /**
   * Events whose first attempt succeeded at every destination.
   */
  delivered: number;
  /**
   * Events whose first attempt failed somewhere. They are retried as usual.
   */
  failed: number;
  /**
   * What is holding it up, if anything.
   */
  waitingFor: {
    destinationId: string;
    reason: "paused" | "circuit_open" | "order_key" | "retry" | "delay" | "pull_client" | "in_line";
    /**
     * Its own retry, the next probe, or the retry of the event before it.
     */
    nextAttemptAt: string | null;
    /**
     * The event at the head of its order key.
     */
    behindEventId: string | null;
  } | null;
  from: string;
  to: string;
  createdAt: string;
}
export interface ApiKey {
  id: string;
  name: string;
  scope: "monitor" | "read" | "operate" | "configure" | "write";
  /**
   * Null is every app.
   */
  apps: string[] | null;
  hint: string;
  createdAt: string;
  /**
   * Null for a quickstart's key, and for one made before this was recorded.
   */
  createdBy: {
    type: "key" | "person";
    id: string;
    name: string | null;
  } | null;
  expiresAt: string | null;
  /**
   * To the minute.
   */
  lastUsedAt: string | null;
  revokedAt: string | null;
}
export interface Access {
  account_id: string;
  rung: "monitor" | "read" | "operate" | "configure" | "write";
  /**
   * Null is every app.
   */
  apps: string[] | null;
}
export interface Member {
  id: string;
  email: string;
  name: string;
  role: "monitor" | "read" | "operate" | "configure" | "owner";
  /**
   * Null is every app.
   */
  apps: string[] | null;
}
export interface AuditEntry {
  id: string;
  at: string;
  actor: {
    /**
     * unknown is for a damaged entry.
     */
    type: "key" | "person" | "admin" | "anonymous" | "unknown";
    id: string | null;
    /**
     * A key's name, or a person's email until they delete their sign-in.
     */
    name: string | null;
  };
  action: string;
  target: {
    type: string;
    /**
     * An event's is null once it is erased or has expired.
     */
    id: string | null;
    name: string | null;
    /**
     * The app's slug at the time.
     */
    app: string | null;
  };
  changes: {
    [k: string]: {
      from?: unknown;
      to?: unknown;
    };
  };
  /**
   * False where the call is under way, or broke off and may have had its effect.
   */
  confirmed: boolean;
}
export interface Account {
  id: string;
  /**
   * Its part of its inbound URLs.
   */
  slug: string;
  plan: "free" | "pro" | "scale";
  /**
   * Of whoever claimed it.
   */
  email: string | null;
  created_at: string;
  expires_at: string | null;
  suspended_at: string | null;
  events_this_month: number;
  stored_bytes: number;
}
export interface Invitation {
  id: string;
  role: "monitor" | "read" | "operate" | "configure" | "owner";
  /**
   * Null is every app.
   */
  apps: string[] | null;
  email: string | null;
  createdAt: string;
  expiresAt: string;
}

// Routes that only a signed-in browser can call.

export interface SessionRoutes {
  /**
   * Delete your own sign-in, with your email, password and sessions
   */
  "DELETE /sign-in": {
    request: object;
    result: null;
  };
  /**
   * Claim an endpoint, so that it no longer expires
   */
  "POST /claims/{token}": {
    request: {
      params: {
        token: string;
      };
      body?: {
        revoke_keys?: boolean;
      };
    };
    result: {
      account_id: string;
      app_slug: string | null;
    };
  };
  /**
   * Join the account that an invitation is for
   */
  "POST /invitations/{token}/accept": {
    request: {
      params: {
        token: string;
      };
    };
    result: {
      account_id: string;
    };
  };
}

export type ErrorCode =
  | "invalid_request"
  | "provider_refused"
  | "unauthorized"
  | "forbidden"
  | "read_only_key"
  | "signup_closed"
  | "local_only"
  | "foreign_origin"
  | "plan_limit"
  | "account_suspended"
  | "not_found"
  | "method_not_allowed"
  | "conflict"
  | "slug_taken"
  | "no_destination"
  | "event_rejected"
  | "claim_used"
  | "claim_expired"
  | "body_too_large"
  | "rate_limited"
  | "quota_exceeded"
  | "internal_error"
  | "provider_unavailable"
  | "unavailable"
  | "loop_detected";
