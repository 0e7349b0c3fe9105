import { useWatch } from 'react-hook-form';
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
  const what = kind.plural.toLowerCase();
  return (
    <div>
      <SelectInput
        name={kind.type}
        label={kind.singular}
        options={optionsOf([...names].filter(Boolean))}
        blank={tags?.length === 0 ? `No ${what} found` : 'None'}
      />
      {error && !tags && (
        <ErrorNotice title={`Could not load ${what}`} message={error.message} onRetry={reload} />
      )}
    </div>
  );
}
