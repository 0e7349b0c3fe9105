import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import {
  deleteProduct,
  productName,
  useProducts,
  type Product,
} from '@/resources/product/productSlice';
import { paths } from '@/shared/paths/paths';
import { useAppDispatch } from '@/shared/store/hooks';
import { RowActions } from '@/shared/ui/buttons/RowActions';
import { Page } from '@/shared/ui/layout/Page';
import { ProductCards } from './ProductCards';
import { ProductDialog } from './ProductDialog';

export default function ProductAdminPage() {
  const dispatch = useAppDispatch();
  const load = useProducts();
  const [editing, setEditing] = useState<{ product?: Product }>();

  return (
    <Page
      title={t`Products`}
      description={t`What the public products page lists.`}
      action={
        <>
          <Button variant="outlined" component={Link} to={paths.products}>
            <Trans>See the public page</Trans>
          </Button>
          <Button
            variant="contained"
            startIcon={<Add />}
            disabled={!load.data}
            onClick={() => setEditing({})}
          >
            <Trans>Add product</Trans>
          </Button>
        </>
      }
    >
      <ProductCards
        load={load}
        actions={(product) => (
          <RowActions
            name={productName(product)}
            edit={() => setEditing({ product })}
            onDelete={() => dispatch(deleteProduct(product.id)).unwrap()}
          />
        )}
      />
      {editing && (
        <ProductDialog
          product={editing.product}

          onClose={() => setEditing(undefined)}
        />
      )}
    </Page>
  );
}
