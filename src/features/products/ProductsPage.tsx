import { useProducts } from '@/resources/product/productSlice';
import { Band } from '@/shared/ui/Band';
import { Page } from '@/shared/ui/Page';
import { ProductCards } from './ProductCards';

export default function ProductsPage() {
  return (
    <Band sx={{ py: 6 }}>
      <Page title="Energy Products" description="The products listed on the platform.">
        <ProductCards load={useProducts()} />
      </Page>
    </Band>
  );
}
