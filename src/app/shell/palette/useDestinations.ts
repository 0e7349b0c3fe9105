import { msg, t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import ApartmentOutlined from '@mui/icons-material/ApartmentOutlined';
import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import { useMemo } from 'react';
import { translate } from '@/domain/i18n';
import { searchable, wordMatcher } from '@/domain/search';
import { useKnownUnitNames } from '@/resources/orgunit/orgUnitSlice';
import { useWorkLink } from '@/resources/work/useWorkLink';
import { useLoadedWork } from '@/resources/work/workSlice';
import { describeStatus } from '@/resources/work/workStatus';
import { selectGrants } from '@/session/sessionSlice';
import { useUnit } from '@/session/useUnit';
import { unitPaths } from '@/shared/paths/unitPaths';
import { useAppSelector } from '@/shared/store/hooks';
import type { Icon } from '@/shared/ui/display/IconBadge';
import { PROJECT, SPRINT } from '@/widgets/tags/tagKinds';
import { useMenu } from '../useMenu';

export interface Destination {
  to: string;
  label: string;
  /** What sort of thing it is. */
  note: string;
  /** Other words that people know it by. */
  keywords?: string;
  icon: Icon;
}

const MOST_WORK_ITEMS = 20;

function usePages(): Destination[] {
  const { paths } = useUnit();
  const menu = useMenu().flatMap(({ links }) => links);
  const unlisted = [
    ...[PROJECT, SPRINT].map(({ listPath, plural, icon }) => ({
      to: paths[listPath],
      label: plural,
      keywords: '',
      icon,
    })),
    { to: paths.newTask(), label: msg`Add task`, keywords: '', icon: Add },
  ];
  return [...menu, ...unlisted].map(({ to, icon, label, keywords = '' }) => ({
    to,
    icon,
    label: translate(label),
    // A page is found by its English name in every language.
    keywords: `${keywords} ${typeof label === 'string' ? '' : (label.message ?? '')}`,
    note: t`Page`,
  }));
}

function useOtherUnits(): Destination[] {
  const active = useUnit().ouid;
  const { units } = useAppSelector(selectGrants);
  const ouids = [...new Set(units.map(({ subject }) => subject))].filter((ouid) => ouid !== active);
  const nameOf = useKnownUnitNames();
  return ouids.map((ouid) => ({
    to: unitPaths(ouid).root,
    label: nameOf(ouid),
    note: t`Switch unit`,
    icon: ApartmentOutlined,
  }));
}

/** The pages, units and loaded work items whose names have every word of `search`. */
export function useDestinations(search: string): Destination[] {
  const places = [...usePages(), ...useOtherUnits()];
  const linkTo = useWorkLink();
  const work = useLoadedWork();
  const titled = useMemo(
    () => work.map((item) => ({ item, text: searchable(item.title ?? '') })),
    [work],
  );
  const matches = wordMatcher(search);

  const items = (search.trim() ? titled : [])
    .filter(({ text }) => matches(text))
    .slice(0, MOST_WORK_ITEMS)
    .map(({ item }) => ({
      to: linkTo(item),
      label: item.title ?? '',
      note: describeStatus(item).label,
      icon: AssignmentOutlined,
    }));
  return [
    ...places.filter(({ label, keywords = '' }) => matches(searchable(`${label} ${keywords}`))),
    ...items,
  ];
}
