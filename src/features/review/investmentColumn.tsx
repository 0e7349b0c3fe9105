import { Stack, Typography } from '@mui/material';
import type { WorkItem } from '@/resources/work/workItem';
import { investmentTermsIn } from '@/domain/investmentTerms';
import type { Column } from '@/shared/ui/table/column';
import { termsInBrief } from '@/widgets/requestDetails/TermsFacts';
import { costColumn } from './requestColumns';

/** The project's cost, above the terms if the request states any. */
export const investmentColumn: Column<WorkItem> = {
  ...costColumn,
  width: 160,
  render(item) {
    const terms = termsInBrief(investmentTermsIn(item.detail));
    return (
      <Stack sx={{ minWidth: 0 }}>
        {costColumn.text(item) || '—'}
        <Typography variant="caption" color="textSecondary" title={terms} noWrap>
          {terms}
        </Typography>
      </Stack>
    );
  },
};
