/** What goes wrong because of a difference, and what would mend it. */
export interface Impact {
  screens: string;
  change: string;
}

/**
 * One line of the check. People paste these into tickets, so `detail` holds counts, status codes
 * and field names only: never a token, a record's values or the backend's own message.
 */
export interface Finding {
  verdict: 'ok' | 'differs' | 'not checked';
  topic: string;
  detail: string;
  impact?: Impact;
}

export const EVERY_SCREEN = 'Every screen after login';

/** Names an assumption in docs/backend.md, which says where the code holds it. */
export const assumption = (topic: string) => `the assumption "${topic}" in docs/backend.md`;

/** The three things that can be said about a topic. */
export const about = (topic: string) => ({
  ok: (detail: string): Finding => ({ verdict: 'ok', topic, detail }),
  notChecked: (detail: string): Finding => ({ verdict: 'not checked', topic, detail }),
  differs: (detail: string, impact: Impact): Finding => ({
    verdict: 'differs',
    topic,
    detail,
    impact,
  }),
});

export function formatFinding({ verdict, topic, detail, impact }: Finding): string {
  const advice = impact ? ` Affects: ${impact.screens}. Change: ${impact.change}.` : '';
  return `${verdict.padEnd(12)} ${topic.padEnd(22)} ${detail}${advice}`;
}

export function summarise(findings: Finding[]): string {
  const count = (verdict: Finding['verdict']) =>
    findings.filter((finding) => finding.verdict === verdict).length;
  return `ok: ${count('ok')}, differs: ${count('differs')}, not checked: ${count('not checked')}`;
}
