import { POST } from '../../api/posts';
import { ROOT_UNIT, type World } from '../../world';
import { daysAgo } from '../dates';
import { paragraph } from './blocks';

/** Type, category, title and text. */
// prettier-ignore
const ARTICLES: [string, string, string, string][] = [
  ['Faq', 'Business', 'How do I apply for a loan?', 'Open Loan in the menu and fill in its four steps. Your channel partner reviews the request, and you get a notification when it is decided.'],
  ['Faq', 'Business', 'Do I need a project report?', 'A loan request can go without one, but banks nearly always ask for it. An investment request needs a report and a pitch video.'],
  ['Faq', 'Business', 'Can I stop half-way through a form?', 'Yes. Loan, investment and report forms save a draft on your device as you type. Logging out clears it.'],
  ['Faq', 'Business', 'My request was rejected. What now?', 'The notification gives the reviewer’s reason. Put that right and send a new request, or book a meeting with your channel partner.'],
  ['Faq', 'Business', 'Is the membership paid every year?', 'No. You pay once, and it lasts for life.'],
  ['Faq', 'ChannelPartner', 'Where do new requests arrive?', 'Under Loan requests and Investment requests, on the All tasks tab. Those assigned to you are under My tasks.'],
  ['Faq', 'ChannelPartner', 'Can a decision be undone?', 'Open the request and set its status back to Open. The business then sees it as under review again.'],
  ['Faq', 'Investor', 'Which businesses can I see?', 'Those that have asked for investment through your channel partner.'],
  ['Faq', 'Investor', 'How do I meet a business?', 'Open its request and choose Book a meeting. Your channel partner arranges the rest.'],
  ['course', 'Entrepreneurship', 'Papers to take to the bank', 'Take proof of identity and address, your Udyam certificate, six months of bank statements, quotations for what you will buy, and your project report.'],
  ['course', 'BusinessAdministration', 'A ten-minute check at the end of each week', 'Count the cash, match it to your cash book, list who owes you money, and list whom you must pay next week.'],
];

export function seedArticles({ db }: World): void {
  for (const [index, [type, category, title, text]] of [...ARTICLES.entries()].reverse()) {
    const identifier = `article-${index + 1}`;
    const post = { identifier, type, category, title, summary: '', content: [paragraph(text)] };
    db.put(POST, identifier, { ...post, createdDate: daysAgo(10 + index) }, [ROOT_UNIT]);
  }
}
