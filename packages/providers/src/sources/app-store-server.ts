import type { Provider } from "../provider.ts";
import { appStoreScheme, notificationOf, rootOption } from "../schemes/app-store.ts";

export const appStoreServer: Provider = {
  name: "app-store-server",
  title: "App Store Server Notifications",
  scheme: appStoreScheme,
  options: { root_fingerprint: rootOption },
  secretShape: {
    pattern: /^[A-Za-z\d-]+(\.[A-Za-z\d-]+)+$/,
    problem: "must be the app's bundle id, such as com.example.app",
  },
  eventType: {
    description: "`notificationType`, inside `signedPayload`",
    parts: ["body"],
    read: (message) => notificationOf(message)?.at("notificationType")?.scalar(),
  },
  about: {
    secret:
      "The bundle id of each app to accept. Apple signs for all its developers, so the signature alone proves little.",
    sdk: "@apple/app-store-server-library",
    notes:
      "For version 2. Sandbox notifications verify too, so read `environment`. Certificates are not checked for revocation.",
  },
};
