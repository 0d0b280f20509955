; An installer for one user. scripts/windows defines VERSION, FOLDER, ICON, OUTPUT, and REMOVALS, a file that lists what
; to delete.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

Name "Adjutant ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Adjutant"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Adjutant"
!define TYPE "Software\Classes\Adjutant.Campaign"
!define ENDING "Software\Classes\.adjutant"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

!include MUI2.nsh
!include WinVer.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\adjutant-gui.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Adjutant will be removed. Your campaigns, armies and settings will be kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

Function .onInit
  ; Version 1903, the first that can give a program its arguments in UTF-8.
  ${IfNot} ${AtLeastBuild} 18362
    MessageBox MB_ICONSTOP "Adjutant needs Windows 10, version 1903 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  SetOutPath "$INSTDIR"
  File /r "${FOLDER}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Adjutant.lnk" "$INSTDIR\adjutant-gui.exe"

  WriteRegStr HKCU "${ENDING}" "" Adjutant.Campaign
  WriteRegStr HKCU "${TYPE}" "" "Adjutant campaign"
  WriteRegStr HKCU "${TYPE}\DefaultIcon" "" "$INSTDIR\adjutant-gui.exe,0"
  WriteRegStr HKCU "${TYPE}\shell\open\command" "" '"$INSTDIR\adjutant-gui.exe" "%1"'
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName Adjutant
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\adjutant-gui.exe,0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  ; File by file, so that a campaign that was saved in this folder stays.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Adjutant.lnk"
  DeleteRegKey HKCU "${ENDING}"
  DeleteRegKey HKCU "${TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
