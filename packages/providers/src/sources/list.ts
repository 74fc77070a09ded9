import type { Provider } from "../provider.ts";
import { adyen } from "./adyen.ts";
import { airtable } from "./airtable.ts";
import { airwallex } from "./airwallex.ts";
import { alchemy } from "./alchemy.ts";
import { anthropic } from "./anthropic.ts";
import { appStoreConnect } from "./app-store-connect.ts";
import { appStoreServer } from "./app-store-server.ts";
import { asana } from "./asana.ts";
import { ashby } from "./ashby.ts";
import { attio } from "./attio.ts";
import { auth0 } from "./auth0.ts";
import { awsSns } from "./aws-sns.ts";
import { basic } from "./basic.ts";
import { bitbucket } from "./bitbucket.ts";
import { box } from "./box.ts";
import { braintree } from "./braintree.ts";
import { buildkite } from "./buildkite.ts";
import { bunnyStream } from "./bunny-stream.ts";
import { calCom } from "./cal-com.ts";
import { calendly } from "./calendly.ts";
import { cashfree } from "./cashfree.ts";
import { castle } from "./castle.ts";
import { chargebee } from "./chargebee.ts";
import { checkoutCom } from "./checkout-com.ts";
import { circleci } from "./circleci.ts";
import { clerk } from "./clerk.ts";
import { clickup } from "./clickup.ts";
import { cloudflareStream } from "./cloudflare-stream.ts";
import { cloudinary } from "./cloudinary.ts";
import { coinbaseCommerce } from "./coinbase-commerce.ts";
import { contentful } from "./contentful.ts";
import { crisp } from "./crisp.ts";
import { cronofy } from "./cronofy.ts";
import { cursor } from "./cursor.ts";
import { customerIo } from "./customer-io.ts";
import { discord } from "./discord.ts";
import { discordEvents } from "./discord-events.ts";
import { discourse } from "./discourse.ts";
import { docusign } from "./docusign.ts";
import { dodoPayments } from "./dodo-payments.ts";
import { dropbox } from "./dropbox.ts";
import { dropboxSign } from "./dropbox-sign.ts";
import { duffel } from "./duffel.ts";
import { easypost } from "./easypost.ts";
import { elevenlabs } from "./elevenlabs.ts";
import { expo } from "./expo.ts";
import { fastspring } from "./fastspring.ts";
import { figma } from "./figma.ts";
import { finch } from "./finch.ts";
import { fingerprint } from "./fingerprint.ts";
import { forgejo } from "./forgejo.ts";
import { front } from "./front.ts";
import { fusionauth } from "./fusionauth.ts";
import { ghost } from "./ghost.ts";
import { gitea } from "./gitea.ts";
import { github } from "./github.ts";
import { gitlab } from "./gitlab.ts";
import { gocardless } from "./gocardless.ts";
import { grafana } from "./grafana.ts";
import { helpScout } from "./help-scout.ts";
import { heroku } from "./heroku.ts";
import { customHmac } from "./hmac.ts";
import { hubspot } from "./hubspot.ts";
import { huggingFace } from "./hugging-face.ts";
import { imagekit } from "./imagekit.ts";
import { incidentIo } from "./incident-io.ts";
import { increase } from "./increase.ts";
import { intercom } from "./intercom.ts";
import { jira } from "./jira.ts";
import { kick } from "./kick.ts";
import { klarna } from "./klarna.ts";
import { klaviyo } from "./klaviyo.ts";
import { knock } from "./knock.ts";
import { kontentAi } from "./kontent-ai.ts";
import { lago } from "./lago.ts";
import { launchdarkly } from "./launchdarkly.ts";
import { lemonsqueezy } from "./lemonsqueezy.ts";
import { line } from "./line.ts";
import { linear } from "./linear.ts";
import { linkedin } from "./linkedin.ts";
import { lithic } from "./lithic.ts";
import { livekit } from "./livekit.ts";
import { mailersend } from "./mailersend.ts";
import { mailgun } from "./mailgun.ts";
import { mercadoPago } from "./mercado-pago.ts";
import { messagebird } from "./messagebird.ts";
import { meta } from "./meta.ts";
import { metronome } from "./metronome.ts";
import { microsoftGraph } from "./microsoft-graph.ts";
import { midtrans } from "./midtrans.ts";
import { modernTreasury } from "./modern-treasury.ts";
import { mollie } from "./mollie.ts";
import { moov } from "./moov.ts";
import { mux } from "./mux.ts";
import { netlify } from "./netlify.ts";
import { notion } from "./notion.ts";
import { nylas } from "./nylas.ts";
import { okta } from "./okta.ts";
import { onfido } from "./onfido.ts";
import { openai } from "./openai.ts";
import { orb } from "./orb.ts";
import { paddle } from "./paddle.ts";
import { pagerduty } from "./pagerduty.ts";
import { patreon } from "./patreon.ts";
import { paypal } from "./paypal.ts";
import { paystack } from "./paystack.ts";
import { persona } from "./persona.ts";
import { pipedrive } from "./pipedrive.ts";
import { plivo } from "./plivo.ts";
import { polar } from "./polar.ts";
import { postmark } from "./postmark.ts";
import { pusher } from "./pusher.ts";
import { qstash } from "./qstash.ts";
import { quickbooks } from "./quickbooks.ts";
import { razorpay } from "./razorpay.ts";
import { recurly } from "./recurly.ts";
import { render } from "./render.ts";
import { replicate } from "./replicate.ts";
import { resend } from "./resend.ts";
import { retell } from "./retell.ts";
import { revenuecat } from "./revenuecat.ts";
import { revolut } from "./revolut.ts";
import { sanity } from "./sanity.ts";
import { sendgrid } from "./sendgrid.ts";
import { sentry } from "./sentry.ts";
import { shopify } from "./shopify.ts";
import { slack } from "./slack.ts";
import { smartcar } from "./smartcar.ts";
import { sonarqube } from "./sonarqube.ts";
import { square } from "./square.ts";
import { standardWebhooks } from "./standard-webhooks.ts";
import { statsig } from "./statsig.ts";
import { stream } from "./stream.ts";
import { stripe } from "./stripe.ts";
import { svix } from "./svix.ts";
import { tailscale } from "./tailscale.ts";
import { tally } from "./tally.ts";
import { telegram } from "./telegram.ts";
import { telnyx } from "./telnyx.ts";
import { terraformCloud } from "./terraform-cloud.ts";
import { tiktok } from "./tiktok.ts";
import { todoist } from "./todoist.ts";
import { customToken } from "./token.ts";
import { trello } from "./trello.ts";
import { twilio } from "./twilio.ts";
import { twitch } from "./twitch.ts";
import { typeform } from "./typeform.ts";
import { unit } from "./unit.ts";
import { uploadcare } from "./uploadcare.ts";
import { vercel } from "./vercel.ts";
import { webflow } from "./webflow.ts";
import { wise } from "./wise.ts";
import { woocommerce } from "./woocommerce.ts";
import { workos } from "./workos.ts";
import { x } from "./x.ts";
import { xendit } from "./xendit.ts";
import { xero } from "./xero.ts";
import { zendesk } from "./zendesk.ts";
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
  // Forgejo also sends Gitea's headers, and both send GitHub's.
  forgejo,
  gitea,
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
  // A new provider goes here, where it cannot take a request from one above.
  airtable,
  alchemy,
  appStoreConnect,
  ashby,
  attio,
  box,
  buildkite,
  bunnyStream,
  calCom,
  castle,
  checkoutCom,
  circleci,
  clickup,
  cloudflareStream,
  cloudinary,
  coinbaseCommerce,
  contentful,
  crisp,
  cronofy,
  cursor,
  customerIo,
  discourse,
  docusign,
  duffel,
  easypost,
  expo,
  fastspring,
  finch,
  fingerprint,
  front,
  fusionauth,
  ghost,
  gocardless,
  grafana,
  helpScout,
  heroku,
  huggingFace,
  jira,
  kick,
  klarna,
  klaviyo,
  knock,
  kontentAi,
  lago,
  launchdarkly,
  linkedin,
  mercadoPago,
  messagebird,
  metronome,
  modernTreasury,
  mollie,
  moov,
  mux,
  nylas,
  okta,
  onfido,
  orb,
  pagerduty,
  patreon,
  persona,
  plivo,
  pusher,
  qstash,
  quickbooks,
  recurly,
  retell,
  revenuecat,
  revolut,
  sanity,
  smartcar,
  sonarqube,
  statsig,
  tailscale,
  tally,
  telnyx,
  terraformCloud,
  tiktok,
  todoist,
  unit,
  uploadcare,
  webflow,
  wise,
  workos,
  x,
  zendesk,
  // Never detected: nothing in their requests is theirs alone.
  airwallex,
  anthropic,
  appStoreServer,
  auth0,
  braintree,
  cashfree,
  chargebee,
  dodoPayments,
  dropboxSign,
  figma,
  imagekit,
  incidentIo,
  increase,
  lithic,
  livekit,
  mailersend,
  netlify,
  pipedrive,
  polar,
  render,
  stream,
  basic,
  customHmac,
  customToken,
];
