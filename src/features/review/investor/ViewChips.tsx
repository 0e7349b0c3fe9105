import { msg, t } from '@lingui/core/macro';
import { translate } from '@/domain/i18n';
import { formatNumber } from '@/domain/numbers';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { ChoiceChips } from '@/shared/ui/pickers/ChoiceChips';
import { VIEW_PARAM, VIEWS } from '@/widgets/opportunities/opportunity';
import type { Opportunities } from './useOpportunities';

const CHOICES = [
  { value: 'new', label: msg({ message: 'New', context: 'request' }) },
  { value: 'shortlist', label: msg`Shortlist` },
  { value: 'passed', label: msg`Passed` },
] as const;

export function ViewChips({ view, every }: Pick<Opportunities, 'view' | 'every'>) {
  const [, changeParams] = useQueryParams();
  const options = CHOICES.map(({ value, label }) => {
    const count = !every.partial && every.data?.filter(VIEWS[value]).length;
    return { value, label: count ? `${translate(label)} · ${formatNumber(count)}` : label };
  });
  return (
    <ChoiceChips
      label={t`Which requests`}
      allLabel={t`Browse`}
      options={options}
      value={view === 'all' ? '' : view}
      onChange={(next) => changeParams({ [VIEW_PARAM]: next, stage: null, page: null })}
    />
  );
}
