import * as z from 'zod/mini';
import { addProduct, updateProduct, type Product } from '@/resources/product/productSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useZodForm } from '@/shared/form/useZodForm';
import { useAppDispatch } from '@/shared/store/hooks';

interface Props {
  /** Left out to add one. */
  product?: Product;
  takenIds: string[];
  onClose: () => void;
}

export function ProductDialog({ product, takenIds, onClose }: Props) {
  const dispatch = useAppDispatch();
  // The id goes in the call's path, and adding under one that is taken would replace that product.
  const newId = requiredText('Product id').check(
    z.regex(/^[\w-]*$/, 'Use only letters, digits, hyphens and underscores'),
    z.refine((id) => !takenIds.includes(id), 'Another product has this id'),
  );
  const schema = z.object({ id: product ? z.string() : newId, productname: requiredText('Name') });
  const form = useZodForm(schema, {
    id: product?.id ?? '',
    productname: product?.productname ?? '',
  });

  return (
    <FormDialog
      form={form}
      title={product ? 'Edit product' : 'Add a product'}
      submitLabel="Save"
      onSubmit={(fields) =>
        dispatch(product ? updateProduct({ ...product, ...fields }) : addProduct(fields)).unwrap()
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
