import { fireEvent, screen, waitFor } from '@testing-library/dom';
import { expect, test } from 'vitest';
import { column, expectAddress, openApp, press, user } from '../../support/app';
import { as, calls, intercept } from '../../support/backend';
import { dialogNamed, textFile } from '../../support/work';

const DOCUMENTS = '/asha-foods/document-dash';

test('a document needs a file, and is registered under its title', async () => {
  await openApp(DOCUMENTS, { as: 'staff' });
  await press('Add document');
  const dialog = await dialogNamed('Add document');
  await user.keyboard('Rota');
  await press('Upload', dialog);
  await dialog.findByText('Choose a file');

  await user.upload(dialog.getByLabelText('File'), textFile('week 1.txt'));
  await dialog.findByText('week 1.txt');
  await press('Upload', dialog);
  await screen.findByText('Document uploaded successfully');
  expect([column('title')[0], column('uploadedBy')[0]]).toEqual(['Rota', 'Sameer Shaikh']);
  expect(calls('POST /document').map(({ body }) => body)).toEqual([
    { name: 'week 1.txt', title: 'Rota', key: expect.stringMatching(/week 1.txt$/), type: '' },
  ]);
});

test('dropped files are uploaded, unless one of them is refused', async () => {
  await openApp(DOCUMENTS, { as: 'staff' });
  const row = await screen.findByText('Retailer agreement');
  const drop = (...files) => fireEvent.drop(row, { dataTransfer: { files, types: ['Files'] } });

  drop(textFile('a.txt'), textFile('empty.txt', ''));
  await screen.findByText('empty.txt is empty.');
  expect(screen.queryByText('a.txt')).toBeNull();

  drop(textFile('a.txt'), textFile('b.txt'));
  await screen.findByText('2 documents uploaded successfully');
  expect(calls('POST /document').map(({ body }) => body.title)).toEqual(['a.txt', 'b.txt']);
});

test('deleting asks first, and is refused to another unit', async () => {
  await openApp(DOCUMENTS, { as: 'owner' });
  await user.click(await screen.findByText('Retailer agreement'));
  const drawer = await dialogNamed('Retailer agreement');
  const identifier = new URLSearchParams(location.search).get('identifier');
  expect((await as('other', 'malabar-tools')(`DELETE /document/${identifier}`)).status).toBe(403);

  await press('Delete', drawer);
  await press('Delete', await dialogNamed('Are you sure you want to delete?'));
  await expectAddress(DOCUMENTS);
  expect(column('title')).toContain('Wholesale price list');
  expect(column('title')).not.toContain('Retailer agreement');
});

test.each([
  [49, 15],
  [50, 0],
])('among %i pictures, %i are fetched as thumbnails', async (length, fetched) => {
  const items = Array.from({ length }, (_, n) => ({ identifier: `${n}`, key: `files/${n}.PNG` }));
  intercept('GET /document', ({ request }) =>
    request.url.includes('?') ? undefined : Response.json({ items }),
  );
  await openApp(DOCUMENTS, { as: 'owner' });
  await screen.findByText(`1–15 of ${length}`);
  await waitFor(() =>
    expect(calls('GET /document').filter(({ query }) => query.file)).toHaveLength(fetched),
  );
});
