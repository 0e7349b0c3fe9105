import { screen, waitFor } from '@testing-library/dom';
import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { AppTheme } from '@/app/theme/AppTheme';
import { DateInput } from '@/shared/form/DateInput';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { fill, press, user } from '../support/app';
import { render } from '../support/render';

const schema = z.object({
  title: requiredText('Title is required'),
  business: z.object({ name: requiredText('Name is required') }),
  dueDate: z.string(),
});

function Example({ title = '', name = '', onSubmit }) {
  const form = useZodForm(schema, { title, business: { name }, dueDate: '' });
  return (
    <Form form={form} label="Example" onSubmit={onSubmit}>
      <TextInput name="title" label="Title" />
      <TextInput name="business.name" label="Name" />
      <DateInput name="dueDate" label="Due" />
      <FormActions>
        <SubmitButton>Save</SubmitButton>
      </FormActions>
    </Form>
  );
}

test('the first bad field takes focus, and its error goes when it is put right', async () => {
  const onSubmit = vi.fn();
  render(<Example title="Fine" onSubmit={onSubmit} />, { wrapper: AppTheme });
  await press('Save');
  await waitFor(() => expect(screen.getByLabelText('Name')).toHaveFocus());
  expect(screen.getByLabelText('Name')).toHaveAccessibleDescription('Name is required');
  expect(onSubmit).not.toHaveBeenCalled();

  await user.keyboard('A');
  await waitFor(() => expect(screen.getByLabelText('Name')).toBeValid());
});

test('text past the limit is refused, not cut', async () => {
  render(<Example name="Shop" onSubmit={vi.fn()} />, { wrapper: AppTheme });
  await fill({ Title: 'x'.repeat(201) });
  await press('Save');
  expect(await screen.findByText('Use at most 200 characters')).toBeVisible();
  expect(screen.getByLabelText('Title')).toHaveValue('x'.repeat(201));
});

test('three presses of Enter submit once, with trimmed text and the date as picked', async () => {
  const onSubmit = vi.fn(() => new Promise(() => {}));
  render(<Example onSubmit={onSubmit} />, { wrapper: AppTheme });
  await user.type(screen.getByLabelText('Due'), '2027-03-12');
  await fill({ Title: ' शीर्षक ', Name: 'Shop' });
  await user.keyboard('{Enter}{Enter}{Enter}');
  await waitFor(() => expect(onSubmit).toHaveBeenCalled());
  expect(onSubmit.mock.calls).toEqual([
    [{ title: 'शीर्षक', business: { name: 'Shop' }, dueDate: '2027-03-12' }],
  ]);
});

test('a failure is shown and the input stays', async () => {
  render(<Example onSubmit={() => Promise.reject(new Error('No room'))} />, { wrapper: AppTheme });
  await fill({ Title: 'Typed', Name: 'Shop' });
  await press('Save');
  expect(await screen.findByRole('alert')).toHaveTextContent('No room');
  expect(screen.getByLabelText('Title')).toHaveValue('Typed');
});

test('fresh data reaches untouched fields and leaves edited ones alone', async () => {
  const { rerender } = render(<Example title="Old" name="Old" onSubmit={vi.fn()} />, {
    wrapper: AppTheme,
  });
  await fill({ Title: 'Mine' });
  rerender(<Example title="Theirs" name="Theirs" onSubmit={vi.fn()} />);
  await waitFor(() => expect(screen.getByLabelText('Name')).toHaveValue('Theirs'));
  expect(screen.getByLabelText('Title')).toHaveValue('Mine');
});
