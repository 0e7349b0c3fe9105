import type { Block } from '@/domain/richText/document';
import { termTags } from '@/domain/schemes/termTags';
import { CATEGORY, POST } from '../../api/posts';
import { ROOT_UNIT, type World } from '../../world';
import { daysAgo } from '../dates';
import { bullets, heading } from './blocks';
import { CENTRAL_SCHEMES } from './centralSchemes';
import { DEMO_CATEGORIES, type DemoScheme } from './demoScheme';
import { STATE_SCHEMES } from './stateSchemes';

const contentOf = ({ benefits, who, caution, site }: DemoScheme): Block[] => [
  heading('What you get'),
  bullets(benefits),
  heading('Who can apply'),
  bullets(who),
  {
    type: 'block-quote',
    children: [
      { text: `${caution ?? 'Terms change.'} Before you apply, confirm them on ` },
      { type: 'link', url: site, children: [{ text: 'the official site' }] },
      { text: '.' },
    ],
  },
];

/** Lists run newest first, so both are stored last to first. */
export function seedSchemes({ db }: World): void {
  for (const [identifier, [name, color]] of Object.entries(DEMO_CATEGORIES).reverse()) {
    const category = { identifier, name, color, image: '', postType: 'govt-scheme' };
    db.put(CATEGORY, identifier, category, [ROOT_UNIT]);
  }

  const schemes = [...CENTRAL_SCHEMES, ...STATE_SCHEMES];
  for (const [index, scheme] of [...schemes.entries()].reverse()) {
    const { id, title, summary, category, state, tags, terms, site } = scheme;
    const post = {
      identifier: id,
      type: 'govtscheme',
      title,
      summary,
      categoryId: category,
      category: DEMO_CATEGORIES[category][0],
      featuredImage: '',
      content: contentOf(scheme),
      tags: [...(state ? ['STATE', state] : ['CENTRAL']), ...tags, ...termTags(terms)],
      tagstatus: 'Active',
      applyUrl: scheme.isClosed ? '' : site,
      createdDate: daysAgo(3 + index * 2),
    };
    db.put(POST, id, post, [ROOT_UNIT]);
  }
}
