import { t } from '@lingui/core/macro';
import { Chip, ListItem, ListItemText } from '@mui/material';
import { formatDate } from '@/domain/dates';
import { useOwnFile, type OwnLoan } from '@/resources/loanFile/useOwnLoans';
import { useUnit } from '@/session/useUnit';
import { describeNews } from '@/widgets/loanFile/describeEvent';
import { StatusChip } from '@/widgets/loanFile/StatusChip';
import { RequestRow } from '../RequestRow';

function BriefRow({ order, request, status, asked, maySee, isReplaced, brief }: OwnLoan) {
  const { paths } = useUnit();
  const news = brief?.newsFor.applicant;
  const chip = isReplaced ? <Chip label={t`Sent again`} /> : <StatusChip status={status} />;
  if (!maySee) {
    return (
      <ListItem sx={{ gap: 1.5, p: 2 }}>
        <ListItemText
          primary={t`This file is private`}
          secondary={t`Submitted ${{ date: formatDate(request.createdDate) }}`}
        />
        {chip}
      </ListItem>
    );
  }
  return (
    <RequestRow
      order={order}
      asked={asked}
      to={isReplaced ? undefined : paths.loanFile(request.reference)}
      chip={chip}
      note={news && describeNews(news)}
    />
  );
}

/** A task gets its brief when either side next opens the file. Until then, the file itself is read. */
function UnbriefedRow(loan: OwnLoan) {
  const file = useOwnFile(loan, loan.tasks).data;
  return <BriefRow {...loan} {...(file && { status: file.status, brief: file.brief })} />;
}

/** A business's loans. Each opens as its file, for those who may see that. */
export const LoanRows = ({ loans }: { loans: OwnLoan[] }) =>
  loans.map((loan) => {
    const Row = loan.brief || loan.isReplaced || loan.tasks.length === 0 ? BriefRow : UnbriefedRow;
    return <Row key={loan.request.id} {...loan} />;
  });
