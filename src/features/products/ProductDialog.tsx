import * as z from 'zod/mini';
import { addProduct, updateProduct, type Product } from '@/resources/product/productSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useAppDispatch } from '@/shared/store/hooks';

interface Props {
  /** Left out to add one. */
  product?: Product;

  onClose: () => void;
}

const editSchema = z.object({ id: z.string(), productname: requiredText('Name') });

// The id goes in the call's path.
const addSchema = z.extend(editSchema, {
  id: requiredText('Product id').check(
    z.regex(/^[\w-]*$/, 'Use only letters, digits, hyphens and underscores'),
  ),
});

const toValues = ({ id, productname }: Product) => ({ id, productname: productname ?? '' });

export function ProductDialog({ product, onClose }: Props) {
  const dispatch = useAppDispatch();
  const { form, toEdit } = useEditForm(
    product ? editSchema : addSchema,
    product ?? { id: '' },
    toValues,
  );

  return (
    <FormDialog
      form={form}
      title={product ? 'Edit product' : 'Add a product'}
      submitLabel="Save"
      onSubmit={(fields) =>
        product
          ? dispatch(updateProduct(toEdit(fields))).unwrap()
          : dispatch(addProduct(fields)).unwrap()
      }
      onClose={onClose}
    >
      <TextInput
        name="id"
        label="Product id"
        readOnly={product !== undefined}
        hint="It cannot be changed later"
      />
      <TextInput name="productname" label="Name" />
    </FormDialog>
  );
}
