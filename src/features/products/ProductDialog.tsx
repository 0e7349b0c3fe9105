import { msg, t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { addProduct, updateProduct, type Product } from '@/resources/product/productSlice';
import { FormDialog } from '@/shared/form/FormDialog';
import { requiredText, withMessage } from '@/shared/form/rules';
import { TextInput } from '@/shared/form/TextInput';
import { useEditForm } from '@/shared/form/useEditForm';
import { useAppDispatch } from '@/shared/store/hooks';

interface Props {
  /** Left out to add one. */
  product?: Product;

  onClose: () => void;
}

const editSchema = z.object({ id: z.string(), productname: requiredText(msg`Name is required`) });

// The id goes in the call's path.
const addSchema = z.extend(editSchema, {
  id: requiredText(msg`Product id is required`).check(
    z.regex(/^[\w-]*$/, withMessage(msg`Use only letters, digits, hyphens and underscores`)),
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
      title={product ? t`Edit product` : t`Add a product`}
      submitLabel={t`Save`}
      onSubmit={(fields) =>
        product
          ? dispatch(updateProduct(toEdit(fields))).unwrap()
          : dispatch(addProduct(fields)).unwrap()
      }
      onClose={onClose}
    >
      <TextInput
        name="id"
        label={t`Product id`}
        readOnly={product !== undefined}
        hint={t`It cannot be changed later`}
      />
      <TextInput name="productname" label={t`Name`} />
    </FormDialog>
  );
}
