import { randomUUID } from 'node:crypto';
import { http } from 'msw';
import { html, htmlPage } from './html';
import { kind } from './storage/database';
import { now, type World } from './world';

interface Mail {
  to: string;
  subject: string;
  code: string;
  link?: string;
  sentAt: string;
}

export const MAIL = kind<Mail>('mail');

export function sendMail({ db, log }: World, mail: Omit<Mail, 'sentAt'>): void {
  db.put(MAIL, randomUUID(), { ...mail, sentAt: now() });
  log(`Mail to ${mail.to}: ${mail.subject}. Code ${mail.code}. ${mail.link ?? ''}`.trim());
}

const showMail = ({ to, subject, code, link, sentAt }: Mail) =>
  html`<article style="border-top: 1px solid gray">
    <h2>${subject}</h2>
    <p>To ${to} at ${sentAt}</p>
    <p>Your code is <code>${code}</code>. ${link && html`<a href="${link}">Verify e-mail</a>`}</p>
  </article>`;

export const mailPageHandler = ({ db }: World) =>
  http.get('*/_sandbox/mail', () => {
    const { items } = db.page(MAIL, {});
    const mails = items.length > 0 ? items.map(showMail) : html`<p>No mail has been sent yet.</p>`;
    return htmlPage('Sandbox mail', html`${mails}`);
  });
