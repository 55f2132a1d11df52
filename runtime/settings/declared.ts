// Every environment variable that the runtime reads. `docs/reference/settings.md` is generated from this list.

export interface DeclaredSetting {
  /** Its heading in the reference. */
  group: string;
  /** The text that stands for an unset variable. A default that depends on something else is in the description. */
  default?: string;
  description: string;
}

export const SETTINGS = {
  PORT: {
    group: "The server",
    default: "8787",
    description: "The port to listen on. With 0 the server picks a free one.",
  },
  HOST: { group: "The server", default: "127.0.0.1", description: "The address to listen on." },
  SVC_PUBLIC_URL: {
    group: "The server",
    description:
      "The URL at which people reach the service, which links start with. It may have a path. With `https`, the console's cookies are secure. By default it is the listening address.",
  },
  SVC_DRAIN_DELAY_SECONDS: {
    group: "The server",
    default: "0",
    description: "How long a server that was told to stop goes on serving while `/ready` fails, up to 600.",
  },
  SVC_ALLOW_PRIVATE_URLS: {
    group: "The server",
    default: "0",
    description: "With 1, webhooks and connectors may reach private and loopback addresses.",
  },

  DATABASE_URL: {
    group: "Storage",
    description:
      "A `postgres://` URL, as your host gives it. Its TLS parameters, and variables such as `PGSSLMODE`, work as in libpq. Without it the server uses the embedded database.",
  },
  SVC_DATA_DIR: {
    group: "Storage",
    description:
      "The data folder, which holds the embedded database, the files and the secret key. By default it is `.svc` in the project.",
  },
  SVC_SECRET_KEY: {
    group: "Storage",
    description:
      "The key that encrypts stored secrets and makes signatures, of at least 32 characters. By default the server makes one once, as `secret.key` in the data folder. If you set it, keep a copy, because backups then leave it out. A server whose key does not match the database refuses to start.",
  },

  SVC_S3_BUCKET: {
    group: "S3",
    description: "The bucket that keeps the files, in place of the data folder.",
  },
  SVC_S3_PREFIX: { group: "S3", description: "A folder in the bucket, such as `svc/production`." },
  SVC_S3_ACCESS_KEY_ID: { group: "S3", description: "The id of the access key. A bucket requires it." },
  SVC_S3_SECRET_ACCESS_KEY: {
    group: "S3",
    description: "The secret of the access key. A bucket requires it.",
  },
  SVC_S3_SESSION_TOKEN: {
    group: "S3",
    description: "The session token, if the access key is a temporary one.",
  },
  SVC_S3_ENDPOINT: {
    group: "S3",
    description: "The URL of another S3-compatible store. By default the server uses Amazon's.",
  },
  SVC_S3_REGION: { group: "S3", default: "us-east-1", description: "The bucket's region." },
  SVC_S3_PATH_STYLE: {
    group: "S3",
    description:
      "With 1 the bucket's name goes in the path of each request, and with 0 in the host's name. The default is 1 if there is an endpoint or a dot in the bucket's name, and otherwise 0.",
  },

  SVC_SMTP_URL: {
    group: "Mail",
    description:
      "The server that sends mail, such as `smtps://user:password@mail.example.com`. With a user or a password, `smtp://` sends nothing unless STARTTLS succeeds, except to `localhost` or a loopback address.",
  },
  SVC_SMTP_FROM: {
    group: "Mail",
    description: "The sender, such as `Accounts <accounts@example.com>`. `SVC_SMTP_URL` requires it.",
  },

  SVC_OIDC_ISSUER: {
    group: "OpenID Connect",
    description:
      "The issuer URL of the provider through which people sign in. It must be `https`, unless the provider is on the same machine.",
  },
  SVC_OIDC_CLIENT_ID: {
    group: "OpenID Connect",
    description: "The client id that the provider gave you. An issuer requires it.",
  },
  SVC_OIDC_CLIENT_SECRET: {
    group: "OpenID Connect",
    description: "The client's secret. Leave it unset for a public client.",
  },

  SVC_RATE_LIMIT: {
    group: "Limits",
    default: "6000",
    description:
      "The requests that each key may make in a minute, over all servers. The same limit holds for each member's calls with ID tokens. With 0 there is no limit. Each server reserves 1% of the limit at a time, so with several servers a key may be refused that much early for each idle one.",
  },

  SVC_RECEIPT_RETENTION_DAYS: {
    group: "Retention",
    // A year, and the month in which it is audited.
    default: "400",
    description: "How long receipts and closed cards are kept, up to 36500. With 0 they are kept for good.",
  },
  SVC_HISTORY_RETENTION_DAYS: {
    group: "Retention",
    default: "90",
    description:
      "How long changes are kept in the history, and so can be undone, up to 36500. With 0 they are kept for good.",
  },

  SVC_LOG_LEVEL: {
    group: "Logs and metrics",
    default: "info",
    description: "The lowest level that is logged: `debug`, `info`, `warn`, `error` or `silent`.",
  },
  SVC_METRICS_PORT: {
    group: "Logs and metrics",
    description: "The port on which metrics are served. Without it none are collected.",
  },
  SVC_METRICS_HOST: {
    group: "Logs and metrics",
    default: "127.0.0.1",
    description: "The address on which metrics are served. If you set it, you must set the port too.",
  },

  SVC_URL: {
    group: "The command line",
    description:
      "The server that commands such as `svc call` talk to. By default it is that of the latest `svc login`, or else `http://127.0.0.1:8787`.",
  },
  SVC_TOKEN: {
    group: "The command line",
    description:
      "The workspace key that those commands send. By default it is the one that `svc login` saved for the server. `svc health`, `svc scopes` and `svc tools` need none.",
  },
  XDG_CONFIG_HOME: {
    group: "The command line",
    description: "The folder under which `svc login` keeps `svc/logins.json`. By default it is `~/.config`.",
  },
} satisfies Record<string, DeclaredSetting>;

export type SettingName = keyof typeof SETTINGS;

/** A setting that has a default is never undefined. */
export type SettingText<Name extends SettingName> = (typeof SETTINGS)[Name] extends { default: string }
  ? string
  : string | undefined;
