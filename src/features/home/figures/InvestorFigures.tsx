import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Chip, Link as TextLink, Stack } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatAge } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { formatNumber } from '@/domain/numbers';
import { WorkStatus } from '@/domain/work';
import { SHORTLIST_STAGES } from '@/resources/work/shortlist';
import { businessNameOf } from '@/resources/work/businessName';
import { useUnit, useUnitOwner } from '@/session/useUnit';
import { SELECTION_PARAM } from '@/shared/paths/useSelection';
import { FIRST_VISIT_DAYS, lastVisitOf } from '@/widgets/opportunities/lastVisit';
import { VIEW_PARAM, VIEWS, type Opportunity } from '@/widgets/opportunities/opportunity';
import { useOpportunityList } from '@/widgets/opportunities/useOpportunityList';
import { Amount, Detail, Figure } from './Figure';
import { WaitingSummary } from './WaitingRequests';

const MOST_NAMED = 3;

function NewRequests({ requests, to }: { requests: Opportunity[]; to: string }) {
  const visit = lastVisitOf(useUnitOwner());
  return (
    <>
      <Amount figure={formatNumber(requests.length)}>
        {visit
          ? t`since your last visit, ${{ age: formatAge(new Date(visit.at).toISOString()) }}`
          : t`in the last ${{ days: FIRST_VISIT_DAYS }} days`}
      </Amount>
      {requests.slice(0, MOST_NAMED).map((request) => (
        <Detail key={request.identifier}>
          <TextLink
            component={Link}
            to={`${to}&${SELECTION_PARAM}=${encodeURIComponent(request.identifier)}`}
            sx={{ display: 'inline-block', minHeight: 24 }}
          >
            {businessNameOf(request)}
          </TextLink>
        </Detail>
      ))}
    </>
  );
}

function StageCounts({ requests }: { requests: Opportunity[] }) {
  return (
    <>
      <Amount figure={formatNumber(requests.length)} />
      {requests.length === 0 && (
        <Detail>
          <Trans>Open a request to shortlist it.</Trans>
        </Detail>
      )}
      <Stack direction="row" sx={{ mt: 1, gap: 0.75, flexWrap: 'wrap' }}>
        {SHORTLIST_STAGES.map(({ value, label }) => {
          const { length } = requests.filter(({ stage }) => stage === value);
          return (
            length > 0 && (
              <Chip key={value} label={`${translate(label)} · ${formatNumber(length)}`} />
            )
          );
        })}
      </Stack>
    </>
  );
}

/** What is new, open and shortlisted. Each figure counts the list that it links to. */
export function InvestorFigures() {
  const list = useUnit().paths.investorDashboard;
  const open = useOpportunityList(WorkStatus.open);
  const every = useOpportunityList();
  const toOpen = `${list}?allStatus=open`;
  const toNew = `${list}?${VIEW_PARAM}=new`;
  return (
    <>
      <Figure title={t`New requests`} to={toNew} load={every}>
        {(requests) => <NewRequests requests={requests.filter(VIEWS.new)} to={toNew} />}
      </Figure>
      <Figure title={t`Your shortlist`} to={`${list}?${VIEW_PARAM}=shortlist`} load={every}>
        {(requests) => <StageCounts requests={requests.filter(VIEWS.shortlist)} />}
      </Figure>
      <Figure title={t`Open investment requests`} to={toOpen} load={open}>
        {(requests) => <WaitingSummary waiting={requests.filter(VIEWS.all)} to={toOpen} />}
      </Figure>
    </>
  );
}
