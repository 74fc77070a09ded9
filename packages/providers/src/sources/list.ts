import type { Provider } from "../provider.ts";
import { adyen } from "./adyen.ts";
import { asana } from "./asana.ts";
import { awsSns } from "./aws-sns.ts";
import { basic } from "./basic.ts";
import { bitbucket } from "./bitbucket.ts";
import { calendly } from "./calendly.ts";
import { clerk } from "./clerk.ts";
import { discord } from "./discord.ts";
import { discordEvents } from "./discord-events.ts";
import { dropbox } from "./dropbox.ts";
import { elevenlabs } from "./elevenlabs.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";
import { customHmac } from "./hmac.ts";
import { hubspot } from "./hubspot.ts";
import { intercom } from "./intercom.ts";
import { lemonsqueezy } from "./lemonsqueezy.ts";
import { line } from "./line.ts";
import { linear } from "./linear.ts";
import { mailgun } from "./mailgun.ts";
import { meta } from "./meta.ts";
import { microsoftGraph } from "./microsoft-graph.ts";
import { midtrans } from "./midtrans.ts";
import { notion } from "./notion.ts";
import { openai } from "./openai.ts";
import { paddle } from "./paddle.ts";
import { paypal } from "./paypal.ts";
import { paystack } from "./paystack.ts";
import { postmark } from "./postmark.ts";
import { razorpay } from "./razorpay.ts";
import { replicate } from "./replicate.ts";
import { resend } from "./resend.ts";
import { sendgrid } from "./sendgrid.ts";
import { sentry } from "./sentry.ts";
import { shopify } from "./shopify.ts";
import { slack } from "./slack.ts";
import { square } from "./square.ts";
import { standardWebhooks } from "./standard-webhooks.ts";
import { stripe } from "./stripe.ts";
import { svix } from "./svix.ts";
import { telegram } from "./telegram.ts";
import { customToken } from "./token.ts";
import { trello } from "./trello.ts";
import { twilio } from "./twilio.ts";
import { twitch } from "./twitch.ts";
import { typeform } from "./typeform.ts";
import { vercel } from "./vercel.ts";
import { woocommerce } from "./woocommerce.ts";
import { xendit } from "./xendit.ts";
import { xero } from "./xero.ts";
import { zoom } from "./zoom.ts";

/** In the order that detection tries them. */
export const providers: readonly Provider[] = [
  // Known by a header.
  asana,
  awsSns,
  bitbucket,
  calendly,
  dropbox,
  elevenlabs,
  github,
  gitlab,
  hubspot,
  intercom,
  lemonsqueezy,
  line,
  linear,
  meta,
  paddle,
  paypal,
  paystack,
  postmark,
  razorpay,
  sendgrid,
  sentry,
  shopify,
  slack,
  square,
  stripe,
  telegram,
  trello,
  twilio,
  twitch,
  typeform,
  vercel,
  woocommerce,
  xendit,
  xero,
  zoom,
  // These share their headers, so each comes before the more general one.
  discordEvents,
  discord,
  clerk,
  resend,
  svix,
  openai,
  replicate,
  standardWebhooks,
  // These can be known by the body alone, which is the weakest sign.
  adyen,
  mailgun,
  microsoftGraph,
  midtrans,
  notion,
  // Never detected.
  basic,
  customHmac,
  customToken,
];
