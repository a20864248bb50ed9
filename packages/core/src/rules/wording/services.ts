/** Spelt as their makers do, and matched so, since many are also common words. */
const SERVICES = `
  Airtable Asana AWS Azure BigQuery Bitbucket Calendly CircleCI ClickUp Cloudflare Confluence Datadog Discord Docker
  DocuSign Dropbox Elasticsearch Facebook Figma Firebase Freshdesk GitHub GitLab Gmail Grafana Heroku HubSpot Instagram
  Intercom Jenkins Jira Kubernetes Linear LinkedIn Mailchimp MongoDB MySQL Netlify Notion Okta OneDrive Outlook
  PagerDuty PayPal Pipedrive Postgres PostgreSQL QuickBooks Reddit Redis Salesforce SendGrid Sentry ServiceNow
  SharePoint Shopify Slack Snowflake Spotify Stripe Supabase Telegram Todoist Trello Twilio Twitter Vercel WhatsApp
  WordPress Xero YouTube Zendesk Zoom`;
const SERVICE = new RegExp(
  `\\b(?:${SERVICES.trim().split(/\s+/).join("|")}|Google (?:Calendar|Docs|Drive|Maps|Sheets)|Microsoft Teams)\\b`,
  "g",
);
/** A description names its own service early; later ones are mostly examples. */
const OPENING_LENGTH = 160;

/** The one well-known service that a description opens with. */
export function serviceIn(description: string): string | undefined {
  const services = new Set(description.trimStart().slice(0, OPENING_LENGTH).match(SERVICE));
  return services.size === 1 ? [...services][0] : undefined;
}
