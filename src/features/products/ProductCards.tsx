import BoltOutlined from '@mui/icons-material/BoltOutlined';
import { Box, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Product } from '@/resources/product/productSlice';
import type { Load } from '@/shared/store/useLoad';
import { CardGrid } from '@/shared/ui/CardGrid';
import { EmptyState } from '@/shared/ui/EmptyState';
import { IconBadge } from '@/shared/ui/IconBadge';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/Skeletons';

export const productName = (product: Product): string => product.productname || product.id;

interface Props {
  load: Load<Product[]>;
  actions?: (product: Product) => ReactNode;
}

export function ProductCards({ load, actions }: Props) {
  return (
    <LoadBoundary
      load={load}
      what="products"
      skeleton={<CardsSkeleton />}
      empty={<EmptyState icon={BoltOutlined} title="No products yet" />}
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
                  Product id {product.id}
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
