; Installs for the current user, so it needs no administrator. assemble_windows.py defines the names in capitals.

Target amd64-unicode
Name Faultline
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Faultline"
!define CASE_KEY "Software\Classes\Faultline.Case"
!define ENDING_KEY "Software\Classes\.faultline"
!define WINDOW "$INSTDIR\bin\faultline-window.exe"

InstallDir "$LOCALAPPDATA\Programs\Faultline"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString caseName ${LANG_ENGLISH} "Faultline case"
LangString caseName ${LANG_SIMPCHINESE} "Faultline 工程"
LangString tooOld ${LANG_ENGLISH} "Faultline needs Windows 10 version 1903 or later."
LangString tooOld ${LANG_SIMPCHINESE} "Faultline 需要 Windows 10 1903 或更高版本。"

Section
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_OK|MB_ICONSTOP "$(tooOld)" /SD IDOK
        Abort
    ${EndIf}

    ; Those of an earlier version would stay for ever.
    Delete "$INSTDIR\share\faultline\hosts\faultline-*-linux-*.tar.gz"
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$PROFILE" ; The shortcut starts there.
    CreateShortcut "$SMPROGRAMS\Faultline.lnk" "${WINDOW}"

    WriteRegStr HKCU "${ENDING_KEY}" "" Faultline.Case
    WriteRegStr HKCU "${CASE_KEY}" "" "$(caseName)"
    WriteRegStr HKCU "${CASE_KEY}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr HKCU "${CASE_KEY}\shell\open\command" "" '"${WINDOW}" "%1"'
    ${RefreshShellIcons}

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Faultline
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${WINDOW}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The data folder stays, with its cases, notes and the chips' history.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Faultline.lnk"

    ReadRegStr $0 HKCU "${ENDING_KEY}" ""
    ${If} $0 == Faultline.Case
        DeleteRegKey HKCU "${ENDING_KEY}"
    ${EndIf}
    DeleteRegKey HKCU "${CASE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    ${RefreshShellIcons}
SectionEnd
