import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  Box,
  Link as TextLink,
  Paper,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
} from '@mui/material';
import { Link } from 'react-router-dom';
import { deleteCategory, useCategories } from '@/resources/postcategory/categorySlice';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { useAppDispatch } from '@/shared/store/hooks';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { RowActions } from '@/shared/ui/buttons/RowActions';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import { colourOf } from '../schemes/categoryColour';

export default function CategoriesPage() {
  const dispatch = useAppDispatch();
  const { paths } = useUnit();
  const canCurate = useCan()('CreateGovtSchemeCategory');
  const load = useCategories();

  return (
    <Page
      title={t`Scheme categories`}
      description={t`The tiles by which readers browse schemes.`}
      action={
        canCurate && (
          <AddButton to={paths.newSchemeCategory}>
            <Trans>Add a category</Trans>
          </AddButton>
        )
      }
      narrow
    >
      <LoadBoundary
        load={load}
        errorTitle={t`Could not load categories`}
        skeleton={<TableSkeleton />}
        empty={
          <EmptyState
            title={t`No categories found`}
            hint={t`A scheme needs a category to be published in.`}
          />
        }
      >
        {(categories) => (
          <Paper
            sx={{
              '& td, & th': { borderColor: 'divider' },
              '& tbody tr:last-child td': { border: 0 },
            }}
          >
            <Table size="small" aria-label={t`Categories`}>
              <TableHead>
                <TableRow
                  sx={{ height: 40, '& th': { typography: 'body2', color: 'text.secondary' } }}
                >
                  <TableCell>
                    <Trans>Category name</Trans>
                  </TableCell>
                  {canCurate && (
                    <TableCell width={110}>
                      <Trans>Actions</Trans>
                    </TableCell>
                  )}
                </TableRow>
              </TableHead>
              <TableBody>
                {categories.map((category) => (
                  <TableRow key={category.identifier} sx={{ height: 48 }}>
                    <TableCell>
                      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
                        <Box sx={{ p: 1, borderRadius: 0.5, bgcolor: colourOf(category) }} />
                        <TextLink
                          component={Link}
                          to={paths.schemeCategory(category.identifier)}
                          variant="subtitle1"
                          color="inherit"
                          underline="hover"
                        >
                          {category.name || t`Unnamed`}
                        </TextLink>
                      </Stack>
                    </TableCell>
                    {canCurate && (
                      <TableCell>
                        <RowActions
                          name={category.name || t`Unnamed`}
                          edit={paths.editSchemeCategory(category.identifier)}
                          onDelete={() => dispatch(deleteCategory(category.identifier)).unwrap()}
                        >
                          <Trans>Its schemes stay published, but under no tile.</Trans>
                        </RowActions>
                      </TableCell>
                    )}
                  </TableRow>
                ))}
              </TableBody>
            </Table>
          </Paper>
        )}
      </LoadBoundary>
    </Page>
  );
}
