import { about } from './finding';

/** The assumptions that no read can prove. docs/backend.md has each in full. */
export const UNPROVEN = Object.entries({
  Joining: 'confirming a sign-up makes a profile, and registering makes the unit and its admin',
  Payment: 'the provider’s name is right, and an order’s status can be read',
  'Placing a request': 'it reaches the partner and the root, who can open its files',
  'Deciding a request': 'the decision shows in the business’s list, and notifies it',
  Updates: 'a PUT takes the whole record, and a create answers with its identifier',
  'Adding a user': 'the role reaches their token, and their other units are kept',
  Uploads: 'the bucket takes a signed upload, and a post’s picture is public',
  'Project report': 'the service takes the payload, and answers with HTML',
}).map(([topic, claim]) => about(topic).notChecked(`Only a write could prove that ${claim}.`));
