import { t } from '@lingui/core/macro';
import { useProducts } from '@/resources/product/productSlice';
import { Page } from '@/shared/ui/layout/Page';
import { SiteContainer } from '@/shared/ui/layout/SiteContainer';
import { ProductCards } from './ProductCards';

export default function ProductsPage() {
  return (
    <SiteContainer sx={{ py: 6 }}>
      <Page title={t`Energy products`} description={t`The products listed on the platform.`}>
        <ProductCards load={useProducts()} />
      </Page>
    </SiteContainer>
  );
}
