import type { JSX } from 'preact';
import { roomText } from '../../text/room.ts';
import { ICONS, Icon } from '../../ui/icon.tsx';
import { copyLink } from '../../ui/share-link.ts';
import { inviteLinkOf } from './invite-link.ts';
import { QrCode } from './qr-code.tsx';
import type { ScreenProps } from './screen-props.ts';

export function HostCommand(): JSX.Element {
  return <code class="selectable">jfso host --address 0.0.0.0</code>;
}

export function InviteCard({ room, state }: ScreenProps): JSX.Element {
  const text = roomText.value.invite;
  const { link, isLocal } = inviteLinkOf(location.href, room.lanUrls.value, state.code);
  const [page, route] = link.split('#');
  const share = (): Promise<unknown> =>
    navigator.share({ url: link }).catch(({ name }) => (name === 'NotAllowedError' ? copyLink(link) : undefined));
  return (
    <section class="invite side panel stack rival">
      <h2 class="neon">{text.title}</h2>
      <QrCode text={link} label={text.qrCode} />
      <code class="selectable link">
        {page}
        <wbr />#{route}
      </code>
      <div class="row fill">
        <button type="button" class="button" onClick={() => copyLink(link)}>
          <Icon path={ICONS.share} />
          {text.copy}
        </button>
        {'share' in navigator && (
          <button type="button" class="button" onClick={share}>
            {text.share}
          </button>
        )}
      </div>
      <p class={isLocal ? 'note caution' : 'note'}>
        {isLocal ? text.localOnly : text.scan} {isLocal && <HostCommand />}
      </p>
    </section>
  );
}
