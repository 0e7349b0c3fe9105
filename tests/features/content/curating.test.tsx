import { screen, waitFor, within } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { postSchema, typedPost } from '@/features/content/posts/postForm';
import { POST } from '@/sandbox/api/posts';
import { expectAddress, fill, goTo, openApp, press, user } from '../../support/app';
import { as, calls, world } from '../../support/backend';

const saved = async () => {
  await press('Update');
  await screen.findByText('Post updated successfully');
  return calls('PUT /post/').at(-1);
};

test('Central and State exclude each other, and switching keeps occupation, mode and terms', async () => {
  const terms = world.db.get(POST, 'udyogini').tags.filter((tag) => tag.startsWith('fit:'));
  expect(terms).toContain('fit:onlyFor=women');
  await openApp('/ibc/govtscheme/udyogini', { as: 'root' });
  expect(await screen.findByLabelText('Central')).toBeDisabled();
  expect(screen.getByText('Karnataka')).toBeVisible();

  await user.click(screen.getByLabelText('State'));
  expect(screen.queryByLabelText('States')).toBeNull();
  await user.click(screen.getByLabelText('Central'));
  expect(screen.getByLabelText('State')).toBeDisabled();

  const { body, query } = await saved();
  expect(query).toEqual({ ouid: 'ibc' });
  expect(body).toMatchObject({
    tags: ['CENTRAL', 'BUSINESS', 'OFFLINE', ...terms],
    tagstatus: 'Active',
  });
  await expectAddress('/ibc/govtscheme-dash');
});

test('with no tags the status is empty, and what was not edited goes back as it was read', async () => {
  const stored = {
    ...world.db.get(POST, 'mudra'),
    content: '<p>Old <b>HTML</b></p>',
    tags: ['CENTRAL', 'BUSINESS', 'OFFLINE'],
    unknownToUs: 1,
  };
  world.db.put(POST, 'mudra', stored);
  await openApp('/ibc/post/mudra', { as: 'root' });
  for (const box of ['Central', 'Occupation', 'Application mode'])
    await user.click(await screen.findByLabelText(box));
  expect((await saved()).body).toEqual({
    ...stored,
    applyUrl: 'https://www.mudra.org.in/',
    tags: [],
    tagstatus: '',
  });
});

test('a second post is saved with nothing of the first', async () => {
  await openApp('/ibc/govtscheme/mudra', { as: 'root' });
  await screen.findByDisplayValue(/Pradhan Mantri Mudra/);
  goTo('/ibc/govtscheme/zed');
  await screen.findByDisplayValue(/ZED/);
  await fill({ Title: 'ZED' });
  expect(JSON.stringify((await saved()).body)).not.toMatch(/mudra|Shishu/i);
});

test('a scheme is refused without its title, category or text, or with an unsafe link', async () => {
  await openApp('/ibc/create-govtscheme', { as: 'root' });
  await fill({ 'Apply link (optional)': 'javascript:alert(1)' });
  await user.click(screen.getByLabelText('State'));
  await press('Publish');
  for (const message of [
    'Title is required',
    'Category is required',
    'Choose at least one state',
    'Write something here',
    /Enter a web address/,
  ]) {
    expect(await screen.findByText(message)).toBeVisible();
  }
  expect(calls('POST /post')).toEqual([]);
});

test('the type selector lists FAQs, an edit returns to them, and deleting one asks first', async () => {
  await openApp('/ibc/post-dash', { as: 'root' });
  await fill({ Type: 'FAQ' });
  await expectAddress('/ibc/post-dash?type=faq');
  await user.click(await screen.findByLabelText('Edit Do I need a project report?'));
  await press('Cancel');
  await expectAddress('/ibc/post-dash?type=faq');
  await user.click(await screen.findByLabelText('Delete Do I need a project report?'));
  await press(
    'Delete',
    within(await screen.findByRole('dialog', { name: 'Are you sure you want to delete?' })),
  );
  await waitFor(() => expect(screen.queryByText('Do I need a project report?')).toBeNull());
  expect(world.db.get(POST, 'article-2')).toBeUndefined();
});

test('everyone else reads, and the sandbox refuses their writes', async () => {
  await openApp('/ibc/faq-dash', { as: 'gurpreet' });
  const card = await screen.findByText('Do I need a project report?');
  expect(screen.queryByLabelText(/^(Edit|Delete) /)).toBeNull();
  await user.click(card);
  expect(await screen.findByText(/banks nearly always ask/)).toBeVisible();
  expect(screen.queryByText('Update')).toBeNull();

  expect((await as('gurpreet', 'ibc')('DELETE /post/mudra')).status).toBe(403);
  expect((await as('owner', 'asha-foods')('DELETE /post/mudra')).status).toBe(403);
});

test('a category is created with an uploaded picture, then renamed', async () => {
  await openApp('/ibc/create-post-category', { as: 'root' });
  await fill({ Name: ' Exports ' });
  await user.upload(
    screen.getByLabelText('Picture file'),
    new File(['png'], 'port.png', { type: 'image/png' }),
  );
  const { src } = await screen.findByAltText('Picture preview');
  await waitFor(() => expect(screen.getByText('Create')).toBeEnabled());
  await press('Create');
  await expectAddress('/ibc/govtscheme-category-dash');
  expect(calls('PUT /_sandbox/files')[0].headers['content-type']).toBe('image/jpeg');
  expect(calls('POST /postcategory')[0].body).toEqual({
    name: 'Exports',
    postType: 'govt-scheme',
    image: src,
    color: '#3f51b5',
  });
  expect(src).not.toContain('?');

  await user.click(await screen.findByLabelText('Edit Exports'));
  await fill({ Name: 'Export help' });
  await press('Update');
  expect(await screen.findByLabelText('Edit Export help')).toBeVisible();
});

test.each([
  ['create-faq', 'Question is required'],
  ['create-govtscheme', 'Title is required'],
])('an empty %s says “%s”', async (page, message) => {
  await openApp(`/ibc/${page}`, { as: 'root' });
  await press('Publish');
  expect(await screen.findByText(message)).toBeVisible();
  expect(screen.getAllByText(/^(Question|Title) is required$/)).toHaveLength(1);
});

test.each([
  ['a', 340_000, true],
  ['क', 116_000, true],
  ['क', 117_000, false],
])('rich text of %s × %i is within the limit in bytes: %s', (letter, count, isAccepted) => {
  const post = { type: 'Faq', title: 'Long', category: 'Business', content: letter.repeat(count) };
  expect(postSchema.safeParse(typedPost(post)).success).toBe(isAccepted);
});

test('a stored post that is over the limit opens, and saving it names the limit', async () => {
  const content = 'क'.repeat(200_000);
  world.db.put(POST, 'article-1', { ...world.db.get(POST, 'article-1'), content }, ['ibc']);
  await openApp('/ibc/faq/article-1', { as: 'root' });
  await screen.findByText(content);
  await press('Update');
  expect(await screen.findByText(/the limit is 3,50,000 bytes/)).toBeVisible();
  expect(calls('PUT /post/')).toEqual([]);
});
