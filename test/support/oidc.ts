import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { exportJWK, generateKeyPair, SignJWT } from "jose";
import Provider from "oidc-provider";

export async function newSigningKey() {
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  return { ...(await exportJWK(privateKey)), kid: randomUUID(), alg: "RS256" };
}

/** A real provider on loopback. It signs in `person` without asking, and drops every connection while `isDown`. */
export async function startProvider() {
  let handle;
  const server = createServer((request, response) =>
    oidc.isDown ? request.socket.destroy() : handle(request, response),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const settings = { issuer, clientId: "svc", clientSecret: "the client's secret in tests" };

  const oidc = {
    settings,
    person: undefined,
    isDown: false,

    /** Starts over with a new signing key, for the svc at `url`. */
    async serve(url) {
      oidc.key = await newSigningKey();
      const provider = new Provider(issuer, {
        clients: [
          {
            client_id: "svc",
            client_secret: settings.clientSecret,
            redirect_uris: [`${url}/app/sign-in/oidc/callback`],
          },
        ],
        jwks: { keys: [oidc.key] },
        cookies: { keys: ["for tests"] },
        claims: { email: ["email", "email_verified"] },
        pkce: { required: () => true },
        features: { devInteractions: { enabled: false } },
        ttl: { AccessToken: 60, Grant: 60, IdToken: 60, Interaction: 60, Session: 60 },
        findAccount: (_, accountId) => ({ accountId, claims: () => oidc.person }),
      });
      const callback = provider.callback();
      handle = async (request, response) => {
        if (!request.url.startsWith("/interaction/")) return callback(request, response);
        const accountId = oidc.person.sub;
        const grant = new provider.Grant({ accountId, clientId: "svc" });
        grant.addOIDCScope("openid email");
        await provider.interactionFinished(request, response, {
          login: { accountId },
          consent: { grantId: await grant.save() },
        });
      };
    },

    /** An ID token as the provider would sign it, but for `changes`. */
    token(email, changes = {}, key = oidc.key) {
      const now = Math.floor(Date.now() / 1000);
      const claims = {
        iss: issuer,
        aud: "svc",
        sub: `id of ${email}`,
        email,
        email_verified: true,
        iat: now,
        exp: now + 60,
      };
      return new SignJWT({ ...claims, ...changes })
        .setProtectedHeader({ alg: key.alg, kid: key.kid })
        .sign({ ...key });
    },

    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return oidc;
}
