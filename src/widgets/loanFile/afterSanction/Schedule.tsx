import { t } from '@lingui/core/macro';
import { Button } from '@mui/material';
import { useState } from 'react';
import { dayOf, formatCalendarDate } from '@/domain/dates';
import type { Instalment } from '@/domain/loanFile/afterSanction';
import { formatWholeRupees } from '@/domain/money';
import { FigureTable } from '@/shared/ui/display/FigureTable';

const SHOWN_AT_FIRST = 3;

/** The next few instalments, or all of them. */
export function Schedule({ instalments }: { instalments: Instalment[] }) {
  const [isWhole, setIsWhole] = useState(false);
  const today = dayOf();
  const coming = instalments.filter(({ due = today }) => due >= today).slice(0, SHOWN_AT_FIRST);
  const shown = isWhole ? instalments : coming;
  return (
    <div>
      <FigureTable
        label={t`Repayment schedule`}
        headings={[t`Due`, t`Payment`, t`Of that, interest`, t`Left to repay`]}
      >
        {shown.map(({ month, due, payment, interest, closing }) => (
          <tr key={month}>
            <th scope="row">{due ? formatCalendarDate(due) : t`Month ${month}`}</th>
            {[payment, interest, closing].map((amount, at) => (
              <td key={at}>{formatWholeRupees(amount)}</td>
            ))}
          </tr>
        ))}
      </FigureTable>
      {coming.length < instalments.length && (
        <Button
          size="small"
          aria-expanded={isWhole}
          onClick={() => setIsWhole(!isWhole)}
          sx={{ mt: 0.5 }}
        >
          {isWhole
            ? t`Show only the next few`
            : t`Show all ${{ count: instalments.length }} months`}
        </Button>
      )}
    </div>
  );
}
