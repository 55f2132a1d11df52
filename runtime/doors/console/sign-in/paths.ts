export const SIGN_IN_PATH = "/app/sign-in";
export const RECOVERY_PATH = "/app/sign-in/recover";
export const OIDC_PATH = "/app/sign-in/oidc";
export const CALLBACK_PATH = "/app/sign-in/oidc/callback";
export const ACCOUNT_PATH = "/app/account";
export const WELCOME_PATH = "/app/welcome";
