import { t } from '@lingui/core/macro';
import { useWatch } from 'react-hook-form';
import { translate } from '@/domain/i18n';
import { useTags } from '@/resources/tag/tagSlice';
import { SelectInput } from '@/shared/form/SelectInput';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';
import { optionsOf } from '@/shared/ui/pickers/option';
import type { TagKind } from '@/widgets/tags/tagKinds';

/** A ticket's project or sprint. The one it has is offered even if that is no longer active. */
export function TagInput({ kind }: { kind: TagKind }) {
  const { data: tags, error, reload } = useTags(kind.type);
  const current = useWatch({ name: kind.type }) as string;
  const names = new Set([...(tags ?? []).map(({ identifier }) => identifier), current]);

  return (
    <div>
      <SelectInput
        name={kind.type}
        label={translate(kind.singular)}
        options={optionsOf([...names].filter(Boolean))}
        blank={tags?.length === 0 ? translate(kind.noneFound) : t`None`}
      />
      {error && !tags && (
        <ErrorNotice title={translate(kind.loadFailed)} message={error.message} onRetry={reload} />
      )}
    </div>
  );
}
