import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import BoltOutlined from '@mui/icons-material/BoltOutlined';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { productName, type Product } from '@/resources/product/productSlice';
import { paths } from '@/shared/paths/paths';
import type { Load } from '@/shared/store/load';
import { IconBadge } from '@/shared/ui/display/IconBadge';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CardGrid } from '@/shared/ui/layout/CardGrid';

interface Props {
  load: Load<Product[]>;
  actions?: (product: Product) => ReactNode;
}

export function ProductCards({ load, actions }: Props) {
  // A backend may want a token even for this list.
  if (load.error?.kind === 'signedOut') {
    const logIn = (
      <Button variant="contained" component={Link} to={paths.login(paths.products)}>
        <Trans>Login</Trans>
      </Button>
    );
    return <EmptyState icon={BoltOutlined} title={t`Log in to see the products`} action={logIn} />;
  }

  return (
    <LoadBoundary
      load={load}
      errorTitle={t`Could not load products`}
      skeleton={<CardsSkeleton />}
      empty={<EmptyState icon={BoltOutlined} title={t`No products yet`} />}
    >
      {(products) => (
        <CardGrid>
          {products.map((product) => (
            <Paper
              key={product.id}
              component="article"
              sx={{ p: 2, display: 'flex', gap: 1.5, alignItems: 'center' }}
            >
              <IconBadge icon={BoltOutlined} />
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Typography variant="h3" component="h2">
                  {productName(product)}
                </Typography>
                <Typography variant="body2" color="textSecondary">
                  <Trans>Product id {ph({ id: product.id })}</Trans>
                </Typography>
              </Box>
              {actions?.(product)}
            </Paper>
          ))}
        </CardGrid>
      )}
    </LoadBoundary>
  );
}
